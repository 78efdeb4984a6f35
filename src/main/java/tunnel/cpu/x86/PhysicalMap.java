package tunnel.cpu.x86;

import java.util.Arrays;
import java.util.function.IntConsumer;
import tunnel.core.OutOfLine;
import tunnel.core.observe.Journal;

/**
 * What answers at each address on the processor's bus: RAM, ROM, a device or nothing, a page at a
 * time, with no timing. Every write goes through here, so that the processor is told of any change
 * to a byte that it has decoded.
 *
 * <p>The A20 gate and expanded memory show RAM at other addresses than its own. The methods named
 * "physical" go past them, straight to the memory chips.
 */
public final class PhysicalMap {
  /** No real-mode segment and offset reach this far. Only pages below it show other RAM. */
  public static final int REAL_MODE_SIZE = 0x110000;

  private static final int PAGE_SHIFT = Ram.PAGE_SHIFT;
  private static final int PAGE_SIZE = 1 << PAGE_SHIFT;

  private static final int GUARD_INTS = PAGE_SIZE / Integer.BYTES / Integer.SIZE;
  private static final long MIXER = 0x9E37_79B9_7F4A_7C15L;

  private final Ram ram;
  private final boolean[] readOnly;
  private final MemoryDevice[] devices;

  /** For each page, whether any of its bytes has been watched since it was mapped. */
  private final boolean[] holdsCode;

  // The one device that lies beyond the RAM, such as a linear frame buffer.
  private MemoryDevice highDevice = EmptyBus.INSTANCE;
  private int highStart;
  private int highBytes;

  /** For each physical doubleword, FFh in each of its bytes that is watched. It grows at need. */
  private transient int[] watched;

  private transient IntConsumer watcher;

  /** Whether any byte has been watched at another address than its own. */
  private transient boolean watchesMovedRam;

  private Journal journal = Journal.unused();

  /** The megabytes of RAM are a power of two, from 2 up. */
  public PhysicalMap(int megabytes) {
    int pages = megabytes << 20 >> PAGE_SHIFT;
    int[] doublewords = new int[pages * (PAGE_SIZE / Integer.BYTES)];
    ram = new Ram(doublewords, new int[pages], new int[pages * GUARD_INTS]);
    readOnly = new boolean[pages];
    devices = new MemoryDevice[pages];
    holdsCode = new boolean[pages];
  }

  /** In bytes: all that the board has room for. */
  public int ramSize() {
    return devices.length << PAGE_SHIFT;
  }

  /** Names who is told of each write to RAM before it is made. */
  public void setJournal(Journal newJournal) {
    journal = newJournal;
  }

  public Journal journal() {
    return journal;
  }

  /**
   * A shortcut: makes a write within one doubleword, but only if it goes to RAM and nobody needs to
   * hear of it. Returns whether it did.
   */
  public boolean tryWritePlain(int address, Width width, int value) {
    int page = address >>> PAGE_SHIFT;
    if (page >= readOnly.length || readOnly[page] || journal.isRecording()) {
      return false;
    }
    int index = ram.physical(address) >> 2;
    int[] doublewords = ram.doublewords();
    int changed = (doublewords[index] ^ value << 8 * address) & width.mask() << 8 * address;
    if ((changed & watchedBits(index)) != 0) {
      return false;
    }
    doublewords[index] ^= changed;
    return true;
  }

  /** Shows RAM at its own address, as at first, or at another that {@link Ram#mayBeMoved}. */
  public void mapRam(int address, int bytes, int physical) {
    map(address, bytes, physical - address, false, null);
  }

  /** Makes writes to a range do nothing. Its contents go in through {@link #writePhysical}. */
  public void mapRom(int address, int bytes) {
    map(address, bytes, 0, true, null);
  }

  /** Leaves nothing to answer in a range of the RAM's addresses. */
  public void unmap(int address, int bytes) {
    map(address, bytes, 0, true, EmptyBus.INSTANCE);
  }

  /** Beyond the RAM there is room for one device, which replaces any other. */
  public void mapDevice(int address, int bytes, MemoryDevice device) {
    if (address >>> PAGE_SHIFT < devices.length) {
      map(address, bytes, 0, true, device);
    } else {
      highDevice = device;
      highStart = address;
      highBytes = bytes;
    }
  }

  /** Whether an address is off the board: it is never cached, and takes a card's time. */
  public boolean isDevice(int address) {
    int page = address >>> PAGE_SHIFT;
    return page >= devices.length || devices[page] != null;
  }

  /** Whether an access lies in two doublewords. */
  public static boolean isSplit(int address, int bytes) {
    return (address & 3) + bytes > 4;
  }

  /** A program's read, which may change a device. */
  public int read(int address, Width width) {
    MemoryDevice device = deviceAt(address);
    if (crossesPages(address, width)) {
      return readBytes(address, width);
    }
    return device == null ? ram.load(ram.physical(address), width) : device.read(address, width);
  }

  /** The quickest way to read an address that is known not to be on a device. */
  public Ram ram() {
    return ram;
  }

  /** What a read would give, with no side effect. */
  public int peek(int address, Width width) {
    return isDevice(address) || crossesPages(address, width)
        ? peekBytes(address, width)
        : ram.load(ram.physical(address), width);
  }

  public int peekByte(int address) {
    return isDevice(address) ? deviceAt(address).peek(address) : ram.readUnsplit(address) & 0xFF;
  }

  @OutOfLine
  public void write(int address, Width width, int value) {
    int page = address >>> PAGE_SHIFT;
    MemoryDevice device = deviceAt(address);
    if (crossesPages(address, width)) {
      writeBytes(address, width, value);
    } else if (device != null) {
      device.write(address, width, value);
    } else if (!readOnly[page]) {
      note(address, width);
      store(ram.physical(address), width, value);
    }
  }

  /** The same for many bytes, in their order. */
  public void write(int address, byte[] data) {
    for (int done = 0; done < data.length; ) {
      int at = address + done;
      int count = Math.min(data.length - done, PAGE_SIZE - (at & PAGE_SIZE - 1));
      if (isDevice(at) || readOnly[at >>> PAGE_SHIFT] || journal.isRecording()) {
        for (int i = 0; i < count; i++) {
          write(at + i, Width.BYTE, data[done + i]);
        }
      } else {
        store(ram.physical(at), data, done, count);
      }
      done += count;
    }
  }

  /** A hash of so many doublewords, from an aligned address on, as {@link #peek} gives them. */
  public long hash(int address, int doublewords) {
    boolean isInRow = !isDevice(address) && !Paging.crosses(address, doublewords * Integer.BYTES);
    int[] memory = ram.doublewords();
    int first = isInRow ? ram.physical(address) >> 2 : 0;
    long hash = 0;
    for (int i = 0; i < doublewords; i++) {
      int value = isInRow ? memory[first + i] : peek(address + i * Integer.BYTES, Width.DWORD);
      hash = Long.rotateLeft(hash, 7) + value * MIXER;
    }
    return hash;
  }

  public byte[] readPhysical(int address, int length) {
    byte[] data = new byte[length];
    for (int i = 0; i < length; i++) {
      data[i] = (byte) ram.load(address + i, Width.BYTE);
    }
    return data;
  }

  /** Writes to memory wherever it is mapped, if at all, and to ROM too. */
  public void writePhysical(int address, byte[] data) {
    store(address, data, 0, data.length);
  }

  /** Names who is told the address of a watched byte that has changed, and watches none. */
  public void setWatcher(IntConsumer newWatcher) {
    watcher = newWatcher;
    watched = new int[REAL_MODE_SIZE / Integer.BYTES];
    for (int page = 0; page < readOnly.length; page++) {
      guardPage(page, !isPlain(page));
    }
  }

  /** Watches each byte of an instruction that has a bit in the mask until it changes. */
  @OutOfLine
  public void watchCode(int address, int byteMask) {
    for (int rest = byteMask; rest != 0; rest &= rest - 1) {
      watch(address + Integer.numberOfTrailingZeros(rest));
    }
  }

  private void watch(int address) {
    int physical = ram.physical(address);
    if (physical >> 2 >= watched.length) {
      watched = Arrays.copyOf(watched, Integer.highestOneBit(physical >> 2) * 2);
    }
    watched[physical >> 2] |= 0xFF << 8 * physical;
    holdsCode[address >>> PAGE_SHIFT] = true;
    watchesMovedRam |= physical != address;
    ram.guarded()[physical >> 7] |= 1 << (physical >> 2);
  }

  /** Null for RAM and ROM. */
  public MemoryDevice deviceAt(int address) {
    int page = address >>> PAGE_SHIFT;
    if (page < devices.length) {
      return devices[page];
    }
    return Integer.toUnsignedLong(address - highStart) < highBytes ? highDevice : EmptyBus.INSTANCE;
  }

  private int watchedBits(int index) {
    return index < watched.length ? watched[index] : 0;
  }

  private void note(int address, Width width) {
    if (journal.isRecording()) {
      journal.writes(address, width.bytes());
    }
  }

  private void map(int address, int bytes, int offset, boolean locked, MemoryDevice device) {
    for (int page = address >>> PAGE_SHIFT; page < address + bytes >>> PAGE_SHIFT; page++) {
      if (ram.offsets()[page] != offset || devices[page] != device) {
        forgetCode(page << PAGE_SHIFT);
      }
      ram.offsets()[page] = offset;
      readOnly[page] = locked;
      devices[page] = device;
      guardPage(page, true);
    }
  }

  private boolean isPlain(int page) {
    return !readOnly[page] && !Ram.mayBeMoved(page << PAGE_SHIFT);
  }

  private void guardPage(int page, boolean isGuarded) {
    Arrays.fill(ram.guarded(), page * GUARD_INTS, (page + 1) * GUARD_INTS, isGuarded ? -1 : 0);
  }

  private void forgetCode(int pageStart) {
    int first = ram.physical(pageStart);
    if (watched != null && holdsCode[pageStart >>> PAGE_SHIFT]) {
      holdsCode[pageStart >>> PAGE_SHIFT] = false;
      for (int offset = 0; offset < PAGE_SIZE; offset++) {
        if ((watchedBits(first + offset >> 2) >> 8 * offset & 1) != 0) {
          watcher.accept(pageStart + offset);
        }
      }
    }
  }

  /** One byte may show at several addresses. */
  private void tellWatcher(int physical) {
    if (ram.physical(physical) == physical) {
      watcher.accept(physical);
    }
    for (int page = 0; watchesMovedRam && page < REAL_MODE_SIZE >> PAGE_SHIFT; page++) {
      int address = physical - ram.offsets()[page];
      if (address >>> PAGE_SHIFT == page && address != physical) {
        watcher.accept(address);
      }
    }
  }

  @OutOfLine
  private int readBytes(int address, Width width) {
    int value = 0;
    for (int i = 0; i < width.bytes(); i++) {
      value |= read(address + i, Width.BYTE) << 8 * i;
    }
    return value;
  }

  @OutOfLine
  private void writeBytes(int address, Width width, int value) {
    for (int i = 0; i < width.bytes(); i++) {
      write(address + i, Width.BYTE, value >> 8 * i);
    }
  }

  @OutOfLine
  private int peekBytes(int address, Width width) {
    int value = 0;
    for (int i = 0; i < width.bytes(); i++) {
      value |= peekByte(address + i) << 8 * i;
    }
    return value;
  }

  private void store(int physical, byte[] data, int first, int count) {
    int value = 0;
    int mask = 0;
    for (int i = 0; i < count; i++) {
      int shift = 8 * (physical + i);
      value |= (data[first + i] & 0xFF) << shift;
      mask |= 0xFF << shift;
      if (mask < 0 || i == count - 1) {
        merge(physical + i >> 2, value, mask);
        value = 0;
        mask = 0;
      }
    }
  }

  private void store(int physical, Width width, int value) {
    merge(physical >> 2, value << 8 * physical, width.mask() << 8 * physical);
    if (isSplit(physical, width.bytes())) {
      merge((physical >> 2) + 1, value >>> -8 * physical, width.mask() >>> -8 * physical);
    }
  }

  private void merge(int index, int value, int mask) {
    int changed = ram.merge(index, value, mask);
    if (watched != null && (watchedBits(index) & changed) != 0) {
      reportChanges(index, watched[index] & changed);
    }
  }

  @OutOfLine
  private void reportChanges(int index, int changedBits) {
    for (int i = 0; i < Integer.BYTES; i++) {
      if ((changedBits >> 8 * i & 0xFF) != 0) {
        watched[index] &= ~(0xFF << 8 * i);
        tellWatcher(Integer.BYTES * index + i);
      }
    }
    if (watched[index] == 0 && isPlain(index >> PAGE_SHIFT - 2)) {
      ram.guarded()[index >> 5] &= ~(1 << index);
    }
  }

  private static boolean crossesPages(int address, Width width) {
    return (address & PAGE_SIZE - 1) + width.bytes() > PAGE_SIZE;
  }
}
