package tunnel.cpu.x86.timing;

import static com.github.icedland.iced.x86.Register.CR0;

import com.github.icedland.iced.x86.ConditionCode;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.fmt.fast.FastFormatter;
import com.github.icedland.iced.x86.fmt.fast.FastStringOutput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import tunnel.cpu.x86.CpuModel;
import tunnel.cpu.x86.Mode;
import tunnel.cpu.x86.SystemEvent;
import tunnel.cpu.x86.decode.Decoded;
import tunnel.cpu.x86.decode.IcedRegisters;

/** Finds instructions' cells in one processor's column of {@code clocks.txt}. */
final class ClockTable {
  private static final Map<String, List<Row>> ROWS = load();

  /** Before a mnemonic, it marks a row that holds in protected mode. */
  private static final String PROTECTED = "p:";

  /** The same for a row that holds on a chip with the DX4's multiplier. */
  private static final String FAST_MULTIPLIER = "dx4:";

  private final CpuModel model;
  private final boolean fastMultiplier;
  private final FastFormatter formatter = new FastFormatter();

  /** The cells found so far, by all that decides them. */
  private final Map<Integer, Cell> byForm = new HashMap<>();

  private int longestX87Wait = -1;

  ClockTable(CpuModel model, boolean fastMultiplier) {
    this.model = model;
    this.fastMultiplier = fastMultiplier;
  }

  static int eventClocks(SystemEvent event, CpuModel model) {
    String text = ROWS.get(event.name().toLowerCase(Locale.ROOT)).get(0).cells.get(model.ordinal());
    return text.equals("-") ? 0 : Integer.parseInt(text);
  }

  /** In real mode. */
  Cell find(Decoded decoded) {
    return find(decoded, Mode.REAL);
  }

  Cell find(Decoded decoded, Mode mode) {
    Instruction instruction = decoded.instruction();
    boolean isProtected = mode == Mode.PROTECTED || mode == Mode.VIRTUAL && usesPort(decoded);
    int form =
        instruction.getCode() << 4
            | (isProtected ? 8 : 0)
            | (instruction.getOp0Register() == CR0 ? 4 : 0)
            | (decoded.hasMemoryOperand() ? 2 : 0)
            | (decoded.isRepeated() ? 1 : 0);
    Cell cell = byForm.get(form);
    if (cell == null) {
      String name = rowName(instruction);
      String signature = signature(decoded);
      if (isProtected && hasRow(PROTECTED + name, signature)) {
        name = PROTECTED + name;
      } else if (fastMultiplier && hasRow(FAST_MULTIPLIER + name, signature)) {
        name = FAST_MULTIPLIER + name;
      }
      cell = find(name, signature, bytes(decoded));
      byForm.put(form, cell);
    }
    return cell;
  }

  private static boolean hasRow(String name, String signature) {
    return row(name, signature) != null;
  }

  /** Null if there is none. */
  private static Row row(String name, String signature) {
    for (Row row : ROWS.getOrDefault(name, List.of())) {
      if (row.operands.matcher(signature).matches()) {
        return row;
      }
    }
    return null;
  }

  private static boolean usesPort(Decoded decoded) {
    return (decoded.opcode() & 0xF4) == 0xE4 || (decoded.opcode() & 0xFC) == 0x6C;
  }

  /** The cell of an instruction that takes no operand worth naming. */
  Cell find(String mnemonic) {
    return find(mnemonic, "", 1);
  }

  /**
   * The longest that the x87 can still be busy when the processor comes to its next instruction.
   */
  int longestX87Wait() {
    if (longestX87Wait < 0) {
      ROWS.forEach(
          (mnemonic, rows) -> {
            for (Row row : rows) {
              String text = row.cells.get(model.ordinal());
              if (isX87(mnemonic) && !text.equals("-")) {
                Cell cell = parse(mnemonic, text);
                int wait = model == CpuModel.I486 ? cell.overlap() : cell.clocks();
                longestX87Wait = Math.max(longestX87Wait, wait);
              }
            }
          });
    }
    return longestX87Wait;
  }

  /** Whether the opcode itself names the accumulator, and holds an address if any. */
  static boolean isShortAccumulatorForm(Decoded decoded) {
    int opcode = decoded.opcode();
    return opcode >= 0x90 && opcode <= 0x97 || opcode >= 0xA0 && opcode <= 0xA9;
  }

  private Cell find(String mnemonic, String signature, int bytes) {
    Row row = row(mnemonic, signature);
    if (row == null) {
      throw new IllegalStateException("no clocks for " + mnemonic + " " + signature);
    }
    String[] byWidth = row.cells.get(model.ordinal()).split("/");
    return parse(mnemonic, byWidth[Math.min(bytes / 2, byWidth.length - 1)]);
  }

  /** An AT divides its crystal by two for the 286, and by three for the 287. */
  private Cell parse(String mnemonic, String text) {
    Cell cell = Cell.parse(text);
    return model == CpuModel.I286 && isX87(mnemonic) ? cell.atTwoThirdsSpeed() : cell;
  }

  private static boolean isX87(String mnemonic) {
    return mnemonic.startsWith("f");
  }

  private String rowName(Instruction instruction) {
    if (instruction.getConditionCode() != ConditionCode.NONE && !instruction.isLoopcc()) {
      return instruction.isJccShortOrNear() ? "je" : "sete";
    }
    // iced gives a mnemonic's name only as part of an instruction's text.
    var bare = new Instruction();
    bare.setCode(instruction.getCode());
    var text = new FastStringOutput();
    formatter.format(bare, text);
    return text.toString().split(" ")[0];
  }

  private static String signature(Decoded decoded) {
    if (decoded.instruction().isStringInstruction()) {
      return decoded.isRepeated() ? "rep" : "once";
    }
    var letters = new StringBuilder();
    for (int operand = 0; operand < decoded.instruction().getOpCount(); operand++) {
      letters.append(letter(decoded, operand));
    }
    return letters.toString();
  }

  private static String letter(Decoded decoded, int operand) {
    Instruction instruction = decoded.instruction();
    return switch (instruction.getOpKind(operand)) {
      case OpKind.REGISTER -> registerLetter(decoded, operand);
      case OpKind.MEMORY ->
          decoded.isX87() ? "m" + decoded.memoryBytes() : decoded.isFarIndirect() ? "P" : "m";
      case OpKind.FAR_BRANCH16, OpKind.FAR_BRANCH32 -> "F";
      default -> (decoded.opcode() & ~1) == 0xD0 ? "1" : "i";
    };
  }

  private static String registerLetter(Decoded decoded, int operand) {
    int register = decoded.instruction().getOpRegister(operand);
    boolean isLast = operand == decoded.instruction().getOpCount() - 1;
    if (decoded.isX87()) {
      return "t";
    }
    if (IcedRegisters.isSegment(register)) {
      return "s";
    }
    if (!IcedRegisters.isGeneral(register)) {
      return register == CR0 ? "c" : "k";
    }
    if (isShortAccumulatorForm(decoded) && (isLast || decoded.mnemonic() != Mnemonic.XCHG)) {
      return "A";
    }
    boolean shiftsByCl = (decoded.opcode() & ~1) == 0xD2 || operand == 2;
    return isLast && shiftsByCl ? "C" : "r";
  }

  /** The size of the data that the instruction works on. */
  private static int bytes(Decoded decoded) {
    Instruction instruction = decoded.instruction();
    if (decoded.memoryBytes() > 0) {
      return decoded.memoryBytes();
    }
    int register = instruction.getOpRegister(decoded.mnemonic() == Mnemonic.OUT ? 1 : 0);
    return IcedRegisters.isGeneral(register) ? IcedRegisters.general(register).width().bytes() : 2;
  }

  private static Map<String, List<Row>> load() {
    Map<String, List<Row>> rows = new HashMap<>();
    Pattern spaces = Pattern.compile("\\s+");
    try (InputStream file = ClockTable.class.getResourceAsStream("clocks.txt")) {
      for (String line : new String(file.readAllBytes(), StandardCharsets.UTF_8).split("\n")) {
        if (line.isBlank() || line.startsWith("#")) {
          continue;
        }
        List<String> words = List.of(spaces.split(line));
        var row = new Row(Pattern.compile(words.get(1)), words.subList(2, words.size()));
        for (String name : words.get(0).split(",")) {
          rows.computeIfAbsent(name, key -> new ArrayList<>()).add(row);
        }
      }
    } catch (IOException e) {
      throw new IllegalStateException("the clock table is missing", e);
    }
    return Collections.unmodifiableMap(new HashMap<>(rows));
  }

  private record Row(Pattern operands, List<String> cells) {}
}
