package tunnel.machines.pc.memory;

import tunnel.core.time.Cause;
import tunnel.core.time.Clock;
import tunnel.cpu.x86.Width;

/** How many {@link Ticks} the video card and the ports keep the bus busy at the present speed. */
final class CardTimes {
  /** Six clocks of the ISA bus, on which the board's own chips sit. */
  private static final int BOARD_PORT_NANOS = 720;

  private static final int FIRST_CARD_PORT = 0x3B0;
  private static final int LAST_CARD_PORT = 0x3DF;
  private static final int ALIGNMENTS = 4;

  private final Clock clock;
  private final Board board;

  /** By the size of the access and the low bits of its address. */
  private final long[] writes = new long[(Width.DWORD.bytes() + 1) * ALIGNMENTS];

  private final long[] reads = writes.clone();
  private long byteWrite;
  private long wordWrite;
  private long cardPort;
  private long boardPort;

  CardTimes(Clock clock, Board board, VideoCard card) {
    this.clock = clock;
    this.board = board;
    setCard(card);
  }

  void setCard(VideoCard card) {
    for (Width width : new Width[] {Width.BYTE, Width.WORD, Width.DWORD}) {
      for (int address = 0; address < ALIGNMENTS; address++) {
        writes[index(address, width.bytes())] = board.bareTicks(width);
        reads[index(address, width.bytes())] = board.bareTicks(width);
        addPieces(card, index(address, width.bytes()), address, width);
      }
    }
    byteWrite = write(0, 1);
    wordWrite = write(0, 2);
    cardPort = ticks(card.portNanos());
    boardPort = ticks(BOARD_PORT_NANOS);
  }

  long write(int address, int bytes) {
    return writes[index(address, bytes)];
  }

  /** The same within one doubleword. For a size that it knows, the host needs no table. */
  long writeUnsplit(int address, int bytes) {
    return bytes == 1
        ? byteWrite
        : bytes == 2 && (address & 1) == 0 ? wordWrite : write(address, bytes);
  }

  long read(int address, Width width) {
    return reads[index(address, width.bytes())];
  }

  long port(int port, Width width) {
    return (causeOfPort(port) == Cause.VIDEO ? cardPort : boardPort) * width.bytes();
  }

  static Cause causeOfPort(int port) {
    return port >= FIRST_CARD_PORT && port <= LAST_CARD_PORT ? Cause.VIDEO : Cause.BUS;
  }

  /** An access that straddles two of the card's words is made in halves. */
  private void addPieces(VideoCard card, int index, int address, Width width) {
    int unit = Math.max(card.busBytes(), width.bytes());
    if (address % unit + width.bytes() <= unit) {
      writes[index] += ticks(card.writeNanos(width));
      reads[index] += ticks(card.readNanos(width));
    } else {
      Width half = Width.ofBytes(width.bytes() / 2);
      addPieces(card, index, address, half);
      addPieces(card, index, address + half.bytes(), half);
    }
  }

  private long ticks(int nanos) {
    return Ticks.ofClocks(nanos * clock.hertz()) / Clock.NANOS_PER_SECOND;
  }

  private static int index(int address, int bytes) {
    return bytes * ALIGNMENTS + (address & ALIGNMENTS - 1);
  }
}
