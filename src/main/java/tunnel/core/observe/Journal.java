package tunnel.core.observe;

import tunnel.core.OutOfLine;

/**
 * What a program has overwritten and polled lately. It is kept only while a loop is in question,
 * and stops at the first sign of work.
 */
public final class Journal {
  /** A wait that saves all registers in a few nested calls writes fewer times in three laps. */
  private static final int MOST_WRITES = 256;

  private static final int MIXER = 0x9E3779B1;

  private final Processor processor;
  private final int[] addresses = new int[MOST_WRITES];
  private final int[] sizes = new int[MOST_WRITES];
  private final int[] oldValues = new int[MOST_WRITES];

  private boolean recording;
  private int length;

  /** Counts the starts, so that a lap can tell whether its part of the journal is still there. */
  private long edition;

  private int polls;
  private int devicePolls;
  private int inputSum;

  Journal(Processor processor) {
    this.processor = processor;
  }

  /** One that never records, for a board with no observer. */
  public static Journal unused() {
    return new Journal(null);
  }

  public boolean isRecording() {
    return recording;
  }

  /** The program is about to write one to four bytes of memory. */
  @OutOfLine
  public void writes(int address, int bytes) {
    if (!recording) {
      return;
    }
    if (length == MOST_WRITES) {
      stop();
      return;
    }
    addresses[length] = address;
    sizes[length] = bytes;
    oldValues[length++] = processor.peek(address, bytes);
  }

  /** The program has done work, which ends every lap. */
  public void stop() {
    recording = false;
  }

  /** Forgets everything, and records from now on. */
  void restart() {
    recording = true;
    length = 0;
    edition++;
  }

  boolean holds(long wantedEdition) {
    return recording && edition == wantedEdition;
  }

  long edition() {
    return edition;
  }

  int length() {
    return length;
  }

  /** The program has asked for something that only an interrupt can change. */
  void asked() {
    polls++;
  }

  void polled(int value) {
    polls++;
    devicePolls++;
    inputSum += value * MIXER;
  }

  int polls() {
    return polls;
  }

  int devicePolls() {
    return devicePolls;
  }

  int inputSum() {
    return inputSum;
  }

  /** A hash of the addresses written from an entry on. */
  int addressHash(int first) {
    int hash = 0;
    for (int i = first; i < length; i++) {
      hash = (hash + addresses[i]) * MIXER;
    }
    return hash;
  }

  /** How memory has changed from an entry on. What has been popped off the stack is gone. */
  Difference difference(int first) {
    Difference most = Difference.NONE;
    for (int i = first; i < length && most != Difference.LARGE; i++) {
      int value = processor.peek(addresses[i], sizes[i]);
      if (value != oldValues[i]
          && !processor.isFreeStack(addresses[i])
          && !overlaps(first, i, addresses[i], sizes[i])) {
        most = most.max(Difference.between(oldValues[i], value));
      }
    }
    return most;
  }

  boolean hasWritten(int address) {
    return overlaps(0, length, address, 1);
  }

  private boolean overlaps(int first, int end, int address, int bytes) {
    for (int i = first; i < end; i++) {
      if (addresses[i] < address + bytes && address < addresses[i] + sizes[i]) {
        return true;
      }
    }
    return false;
  }
}
