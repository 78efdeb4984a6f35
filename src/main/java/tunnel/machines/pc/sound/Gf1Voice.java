package tunnel.machines.pc.sound;

import tunnel.core.audio.Audio.Voice;

/**
 * One of the {@link Gf1}'s 32 voices. Registers of one byte lie in the high half of the data word.
 *
 * <pre>
 * 0     control of the address, as in {@link Gf1Counter}; bit 2: the samples have 16 bits
 * 1     the address's step, with ten bits of fraction, of which the last is unused
 * 2, 3  where the loop starts: 20 bits of address and 9 of fraction, of which 4 are kept
 * 4, 5  where it ends
 * 6     the volume's step (6 bits), taken once in 1, 8, 64 or 512 frames (2 bits)
 * 7, 8  the volume's lower and upper bounds: its top eight bits
 * 9     the volume: 4 bits of exponent and 8 of mantissa
 * A, B  the address
 * C     pan, from 0 on the left to 15 on the right
 * D     control of the volume; bit 2: the address runs on past its end
 * </pre>
 */
final class Gf1Voice {
  static final int LAST_REGISTER = 0x0D;

  private static final int FRACTION_BITS = 9;
  private static final int WIDE_SAMPLES = 0x04;
  private static final int ROLLOVER = 0x04;
  private static final int KEPT_OF_BOUND = ~0x1F;
  private static final int RIGHTMOST = 15;

  /** A side's share of 4096, such that the power is the same at every position. */
  private static final int[] PAN = new int[RIGHTMOST + 1];

  static {
    for (int i = 0; i <= RIGHTMOST; i++) {
      PAN[i] = (int) Math.round(4096 * Math.sqrt(i / (double) RIGHTMOST));
    }
  }

  final Gf1Counter address = new Gf1Counter(20 + FRACTION_BITS);
  final Gf1Counter volume = new Gf1Counter(12);

  private int frequency;
  private int rampRate;
  private int pan = RIGHTMOST / 2;

  int read(int register) {
    return switch (register) {
      case 0x0 -> address.control() << 8;
      case 0x1 -> frequency;
      case 0x2 -> address.start >> 16;
      case 0x3 -> address.start & 0xFFFF;
      case 0x4 -> address.end >> 16;
      case 0x5 -> address.end & 0xFFFF;
      case 0x6 -> rampRate << 8;
      case 0x7 -> volume.start << 4;
      case 0x8 -> volume.end << 4;
      case 0x9 -> volume.value << 4;
      case 0xA -> address.value >> 16;
      case 0xB -> address.value & 0xFFFF;
      case 0xC -> pan << 8;
      default -> volume.control() << 8;
    };
  }

  void write(int register, int word) {
    int high = word >> 8;
    switch (register) {
      case 0x0 -> address.setControl(high);
      case 0x1 -> {
        frequency = word;
        address.step = word >> 1;
      }
      case 0x2 -> address.start = withHigh(address.start, word);
      case 0x3 -> address.start = withLow(address.start, word & KEPT_OF_BOUND);
      case 0x4 -> address.end = withHigh(address.end, word);
      case 0x5 -> address.end = withLow(address.end, word & KEPT_OF_BOUND);
      case 0x6 -> {
        rampRate = high;
        volume.step = high & 0x3F;
      }
      case 0x7 -> volume.start = high << 4;
      case 0x8 -> volume.end = high << 4;
      case 0x9 -> volume.value = word >> 4;
      case 0xA -> address.value = withHigh(address.value, word);
      case 0xB -> address.value = withLow(address.value, word);
      case 0xC -> pan = high & RIGHTMOST;
      default -> {
        volume.setControl(high);
        address.rollsOver = (high & ROLLOVER) != 0;
      }
    }
  }

  /** Moves on by some frames, from the frame with this number. */
  void advance(long frame, long frames) {
    address.advance(frames);
    volume.advance((frame + frames >> rampShift()) - (frame >> rampShift()));
  }

  /** Moves on by the frame with this number. */
  void step(long frame) {
    address.step();
    if ((frame + 1 & (1 << rampShift()) - 1) == 0) {
      volume.step();
    }
  }

  /** The frames from this one until it next asks for an interrupt, or Long.MAX_VALUE. */
  long framesToInterrupt(long frame) {
    long steps = volume.stepsToInterrupt();
    long ramp =
        steps == Gf1Counter.NEVER ? steps : ((frame >> rampShift()) + steps << rampShift()) - frame;
    return Math.min(address.stepsToInterrupt(), ramp);
  }

  /**
   * The present sample at the present volume, in 16 bits. It is interpolated between its two
   * neighbours in memory. A voice that has stopped still gives the sample at which it stands.
   */
  int output(byte[] memory) {
    int gain = gain();
    if (gain == 0) {
      return 0;
    }
    int index = address.value >> FRACTION_BITS;
    int here = sample(memory, index);
    int fraction = address.value & (1 << FRACTION_BITS) - 1;
    return (here + ((sample(memory, index + 1) - here) * fraction >> FRACTION_BITS)) * gain >> 16;
  }

  int toLeft(int output) {
    return output * PAN[RIGHTMOST - pan] >> 12;
  }

  int toRight(int output) {
    return output * PAN[pan] >> 12;
  }

  Voice describe(String name, double frameHertz) {
    double hertz = frameHertz * address.step / (1 << FRACTION_BITS);
    double level = address.isRunning() ? gain() / 65536.0 : 0;
    return new Voice(name, hertz, level, 2.0 * pan / RIGHTMOST - 1);
  }

  /** Where a 16-bit word lies: the address is doubled within its bank of 256 KB. */
  static int wordAddress(int index) {
    return index & 0xC0000 | (index & 0x1FFFF) << 1;
  }

  /** In 65,536ths. */
  private int gain() {
    return 256 + (volume.value & 0xFF) << (volume.value >> 8) >> 8 & ~1;
  }

  private int sample(byte[] memory, int index) {
    if ((address.control() & WIDE_SAMPLES) == 0) {
      return memory[index & memory.length - 1] << 8;
    }
    int at = wordAddress(index);
    return memory[at + 1] << 8 | memory[at] & 0xFF;
  }

  private int rampShift() {
    return 3 * (rampRate >> 6);
  }

  private static int withHigh(int address, int word) {
    return (word & 0x1FFF) << 16 | address & 0xFFFF;
  }

  private static int withLow(int address, int word) {
    return address & ~0xFFFF | word;
  }
}
