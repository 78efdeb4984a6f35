package tunnel;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tunnel.core.Machine;
import tunnel.core.View;
import tunnel.core.state.MachineCopy;
import tunnel.core.time.StepListener;
import tunnel.cpu.x86.FaultSweep;
import tunnel.cpu.x86.code.RegionCompiler;
import tunnel.cpu.x86.code.TierCounts;
import tunnel.cpu.x86.jvm.BytecodeCompiler;
import tunnel.machines.pc.DosProgram;
import tunnel.machines.pc.Pc;
import tunnel.machines.pc.PcConfig;
import tunnel.machines.pc.memory.Board;
import tunnel.machines.pc.memory.VideoCard;
import tunnel.program.BuiltIn;
import tunnel.run.setup.Setup;

/**
 * Single steps are the reference. Interpreted blocks and compiled regions, run in uneven slices,
 * must stop at the same instruction and leave the same machine.
 */
class TiersTest {
  private static final long MILLISECOND = 1_000_000;
  private static final List<Board> BOARDS =
      List.of(Board.DX2, Board.XT, Board.DX386, Board.DX4, Board.AT, Board.SX486);
  private static final RegionCompiler EAGER = new BytecodeCompiler(200);

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 12));
  }

  static IntStream waitSeeds() {
    return IntStream.range(0, 33);
  }

  @ParameterizedTest
  @EnumSource(BuiltIn.class)
  void aBuiltInProgram(BuiltIn program) {
    Machine fast = Setup.of(program.load()).start();
    while (fast.frames().count() == 0) {
      assertThat(fast.status().isRunning()).isTrue();
      fast.runUntil(fast.nanos() + 100 * MILLISECOND);
    }
    Machine slow = MachineCopy.of(fast);
    if (fast instanceof Pc pc) {
      pc.useCompiler(EAGER);
    }
    var slices = new Random(1);
    while (fast.frames().count() < 3
        || fast instanceof Pc && fast.view().compiledInstructions() < 2000) {
      assertThat(fast.frames().count()).as("frames with little compiled code").isLessThan(30);
      assertThat(fast.status().isRunning()).isTrue();
      fast.runUntil(fast.nanos() + 1 + slices.nextInt(3_000_000));
    }
    stepTo(slow, fast.nanos());
    assertSame(fast, slow);
    assertThat(slow.view().compiledInstructions()).isZero();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aRandomLoopThatPatchesItself(int seed) {
    compareTiers(seed, Nasm.com(new RandomLoop(seed, board(seed).cpu()).source()));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aLoopOfAnyInstructions(int seed) {
    compareTiers(seed, RandomBytesLoop.image(seed, board(seed).cpu()));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2})
  void aLoopOfEachX87Calculation(int seed) throws IOException {
    Path source = Path.of("src/test/resources/tunnel/cpu/x86/x87-noise.asm");
    compareTiers(seed, Nasm.com(Files.readString(source)));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3, 5, 6, 9, 11})
  void aLoopInProtectedModeThatKeepsFaulting(int seed) {
    compareTiers(seed, ProtectedMode.faultingLoop(seed, seed < 9));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "66", "F3"})
  void aFaultAtEachAccessOfEachInstruction(String prefix) {
    List<String> forms = FaultSweep.forms(prefix);
    byte[] image = FaultSweep.program(forms, 30);
    Pc stepped = start(0, image);
    Pc interpreted = start(0, image);
    Pc compiled = start(0, image);
    compiled.useCompiler(new BytecodeCompiler(0));
    stepTo(stepped, 3000 * MILLISECOND);
    assertThat(stepped.status().toString()).contains("HLT");
    assertThat(stepped.view().register("edi").orElseThrow().value())
        .isGreaterThan(forms.size() * FaultSweep.RUNS / 3);
    for (Pc fast : List.of(interpreted, compiled)) {
      while (fast.status().isRunning() && fast.nanos() <= stepped.nanos()) {
        fast.runUntil(stepped.nanos() + 1000 * MILLISECOND);
      }
      assertSame(fast, stepped);
    }
    assertThat(compiled.tierCounts().compiled())
        .isGreaterThan(stepped.reading().instructions() * 9 / 10);
  }

  /** Laps that are only counted must come to the same clocks as laps that are run. */
  @ParameterizedTest
  @MethodSource("waitSeeds")
  void loopsThatWait(int seed) {
    String[] waits = {
      "in al,dx;test al,8;jz wait",
      "in al,dx;and al,8;jnz wait",
      "in al,dx;test al,1;jz wait",
      "in al,dx;test al,8;loopz wait",
      "in al,dx;test al,8;jnz done;test al,1;jz wait;inc si;jmp wait",
      "in al,dx;mov ah,al;in al,40h;add bl,al;test ah,8;jz wait",
      "mov ax,[46Ch];cmp ax,bp;je wait",
      "cmp bp,[46Ch];mov bp,[46Ch];je wait",
      "mov ax,40h;mov es,ax;cmp [es:6Ch],bp;je wait",
      "mov ax,[46Ch];sub ax,bp;jz wait",
      "xor byte [cs:back+1],3;jmp look;nop;nop;nop;look: cmp [46Ch],bp;back: je look",
    };
    String source =
        "mov al,34h;out 43h,al;out 40h,al;out 40h,al;xor ax,ax;mov ds,ax;mov dx,3DAh;"
            + "again: mov bp,[46Ch];mov cx,3000;wait: %s;done: inc word [cs:2000h];jmp again";
    String lines = source.formatted(waits[seed / 3 % waits.length]).replace("wait", "top");
    byte[] image = Nasm.com(lines.replace(';', '\n'));
    Pc stepped = start(seed, image);
    Pc fast = start(seed, image);
    fast.useCompiler(EAGER);
    runSideBySide(seed, 2 * MILLISECOND, stepped, List.of(fast));
  }

  /** Each loop is at the edge of one shortcut. They run in mode 13h, with ES at the screen. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        // Upper halves that the loop never touches, round reads that end its blocks.
        "mov eax,-1;mov ebx,-1;again: add bx,4099;and bl,-2;mov ax,[bx];in al,61h;stosb;jmp again",
        // A routine that returns to three places.
        "again: call draw;inc ax;call draw;add di,7;call draw;jmp again;draw: stosb;ret",
        // Variables in the code's own doublewords, just behind it and within the queue.
        "again: inc byte [one];stosb;add [two],di;jmp again;one: db 0;align 4;two: dw 0",
        // Expanded memory, whose page keeps changing under lines that are in the cache.
        "mov ah,43h;mov bx,2;int 67h;push 0E000h;pop ds;page: mov ax,4400h;xor bx,1;and bx,1;int 67h;"
            + "mov cx,200;xor si,si;again: add [si],cx;lodsw;stosb;loop again;jmp page",
        // Words and doublewords to some planes, at any alignment.
        "mov dx,3C4h;mov ax,604h;out dx,ax;mov ax,502h;out dx,ax;"
            + "again: imul eax,edi;inc eax;stosw;stosb;stosd;and di,3FFFh;jmp again",
        // Code in video memory that patches itself within the queue.
        "mov si,again;mov cx,32;rep movsb;xor di,di;jmp 0A000h:0;"
            + "again: xor byte [es:flip-again],8;flip: inc bx;add ax,bx;jmp again",
      })
  void aLoopAtTheEdgeOfAShortcut(String loop) {
    String start = "mov ax,13h;int 10h;push 0A000h;pop es;xor di,di;";
    byte[] image = Nasm.com((start + loop).replace(';', '\n'));
    for (int seed : new int[] {0, 2}) {
      Pc stepped = start(seed, image);
      Pc compiled = start(seed, image);
      compiled.useCompiler(EAGER);
      runSideBySide(seed, MILLISECOND, stepped, List.of(compiled));
      assertThat(stepped.status().isRunning()).isTrue();
      assertThat(compiled.screen().lastWritten()).isEqualTo(stepped.screen().lastWritten());
    }
  }

  private static Board board(int seed) {
    return BOARDS.get(seed % BOARDS.size());
  }

  private static Pc start(int seed, byte[] image) {
    VideoCard card = VideoCard.values()[seed / 3 % 4];
    var config = new PcConfig(board(seed), 33_333_333, card, true, true);
    return new Pc(config, new DosProgram("random.com", image, "", Map.of()));
  }

  private static void runSideBySide(int seed, long longestSlice, Pc stepped, List<Pc> others) {
    var slices = new Random(seed);
    while (stepped.status().isRunning() && stepped.reading().instructions() < 60_000) {
      long due = stepped.nanos() + 1 + slices.nextInt((int) longestSlice);
      stepTo(stepped, due);
      for (Pc fast : others) {
        while (fast.status().isRunning() && fast.nanos() < due) {
          fast.runUntil(due);
        }
        assertThat(fast.reading()).isEqualTo(stepped.reading());
        assertThat(fast.view().registers()).isEqualTo(stepped.view().registers());
        assertThat(fast.view().flags()).isEqualTo(stepped.view().flags());
      }
    }
    others.forEach(fast -> assertSame(fast, stepped));
  }

  private static void compareTiers(int seed, byte[] image) {
    Pc stepped = start(seed, image);
    Pc interpreted = start(seed, image);
    Pc compiled = start(seed, image);
    compiled.useCompiler(EAGER);
    runSideBySide(seed, MILLISECOND / 4, stepped, List.of(interpreted, compiled));

    long all = stepped.reading().instructions();
    assertThat(all).as("%s", stepped.status()).isGreaterThan(20_000);
    assertThat(stepped.tierCounts()).isEqualTo(new TierCounts(all, 0, 0));
    assertThat(interpreted.tierCounts().inBlocks()).isGreaterThan(all / 4);
    assertThat(interpreted.tierCounts().compiled()).isZero();
    assertThat(compiled.tierCounts().compiled()).isGreaterThan(all / 4);
  }

  private static void stepTo(Machine machine, long nanos) {
    while (machine.status().isRunning() && machine.nanos() < nanos) {
      machine.step(nanos, StepListener.NONE);
    }
  }

  private static void assertSame(Machine actual, Machine expected) {
    assertThat(actual.reading()).isEqualTo(expected.reading());
    assertThat(actual.frames()).isEqualTo(expected.frames());
    assertThat(actual.view().registers()).isEqualTo(expected.view().registers());
    assertThat(actual.view().flags()).isEqualTo(expected.view().flags());
    assertThat(actual.screen().scanned()).isEqualTo(expected.screen().scanned());
    View ours = actual.view();
    View theirs = expected.view();
    assertThat(IntStream.range(0, ours.memorySize()).filter(a -> ours.peek(a) != theirs.peek(a)))
        .isEmpty();
  }
}
