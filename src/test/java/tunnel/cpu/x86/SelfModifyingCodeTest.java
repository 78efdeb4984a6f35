package tunnel.cpu.x86;

import static org.assertj.core.api.Assertions.assertThat;
import static tunnel.cpu.x86.Register.*;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tunnel.cpu.x86.jvm.BytecodeCompiler;

/** Each loop runs long enough to be compiled, and has a result known from arithmetic. */
class SelfModifyingCodeTest {
  private static final int PASSES = 6_000;

  private static BareCpu loop(String body) {
    var machine = new BareCpu(CpuModel.I486);
    machine.cpu.useCompiler(new BytecodeCompiler(200));
    return machine.run("mov cx,%d\ntop:\n%s\nloop top".formatted(PASSES, body));
  }

  @Test
  void aConstantPatchedOnEveryPass() {
    var machine = loop("mov [patch + 2],cx\njmp patch\npatch: add eax,strict dword 0");
    assertThat(machine.get(EAX)).isEqualTo((int) ((long) PASSES * (PASSES + 1) / 2));
  }

  @Test
  void bytesLoadedOverCodeThatHasRunReplaceItAndNothingElse() {
    var machine = new BareCpu(CpuModel.I486).run("times 4000 inc ax");
    byte[] loaded = new byte[3901];
    Arrays.fill(loaded, (byte) 0x43); // inc bx
    machine.pages.write(16 * BareCpu.SEGMENT + 0x101, loaded);
    machine.cpu.reset();
    machine.registers.set(Segment.CS, BareCpu.SEGMENT);
    machine.registers.setIp(0x100);
    machine.runToHalt();
    assertThat(machine.get(AX)).isEqualTo(4000 + 99);
    assertThat(machine.get(BX)).isEqualTo(3901);
  }

  @Test
  void aPatchedByteKeepsItsSign() {
    var machine = loop("mov byte [patch + 3],-2\njmp patch\npatch: add ebx,byte 1");
    assertThat(machine.get(EBX)).isEqualTo(-2 * PASSES);
  }

  @Test
  void aDisplacementPatchedOnEveryPass() {
    var machine =
        loop("mov [patch + 2],cx\njmp patch\npatch: lea ax,[word bx + 0]\nsub ax,cx\nor dx,ax");
    assertThat(machine.get(DX)).isZero();
  }

  @Test
  void anOpcodePatchedOnEveryPass() {
    var machine = loop("xor byte [patch],3\njmp patch\npatch: inc ax");
    assertThat(machine.get(AX)).isEqualTo(PASSES / 2);
    assertThat(machine.get(BX)).isEqualTo(PASSES / 2);
  }

  @Test
  void anInstructionWhoseLengthKeepsChanging() {
    // INC AX and INC BX, then MOV AL,43h, which swallows the INC BX.
    var machine = loop("xor byte [patch],40h ^ 0B0h\njmp patch\npatch: inc ax\ninc bx");
    assertThat(machine.get(BX)).isEqualTo(PASSES / 2);
  }

  @Test
  void theSameRewrittenInstructionInTwoPlacesReadsItsOwnConstant() {
    // ADD AX and SUB AX in turn, with CX at one place and 0 at the other.
    var machine =
        loop(
            """
            xor byte [one],05h ^ 2Dh
            xor byte [two],05h ^ 2Dh
            mov [one + 1],cx
            jmp one
            one: add ax,strict word 0
            jmp two
            two: add ax,strict word 0
            """);
    assertThat(machine.get(AX)).isEqualTo(-PASSES / 2 & 0xFFFF);
  }

  @Test
  void compiledCodeThatPatchesItselfOnce() {
    var machine = loop("cmp cx,101\nsbb dl,dl\nand dl,3\nor [patch],dl\njmp patch\npatch: inc ax");
    assertThat(machine.get(AX)).isEqualTo(PASSES - 100);
    assertThat(machine.get(BX)).isEqualTo(100);
  }

  @Test
  void aJumpWhoseDistanceIsPatchedOnEveryPass() {
    var machine = loop("xor byte [patch + 1],1\njmp patch\npatch: jmp short $ + 2\ninc ax");
    assertThat(machine.get(AX)).isEqualTo(PASSES / 2);
  }

  @Test
  void withoutAJumpAPatchedConstantCountsOnlyFromTheNextPass() {
    var machine = loop("mov [patch + 2],cx\npatch: add eax,strict dword 0");
    assertThat(machine.get(EAX)).isEqualTo(PASSES * (PASSES + 1) / 2 - 1);
  }

  @Test
  void withoutAJumpAPatchedOpcodeCountsOnlyFromTheNextPass() {
    var machine = loop("mov byte [patch],43h\npatch: inc ax");
    assertThat(machine.get(AX)).isOne();
    assertThat(machine.get(BX)).isEqualTo(PASSES - 1);
  }

  /** The repeat turns all the INCs into NOPs, so only those that were in the queue count. */
  @ParameterizedTest
  @CsvSource({
    "I8088, 0, 4",
    "I286, 0, 6",
    "I286, 1, 5",
    "I386, 0, 16",
    "I386, 3, 13",
    "I486, 0, 32",
    "I486, 9, 23"
  })
  void aProgramCanMeasureThePrefetchQueue(CpuModel model, int misalignment, int bytes) {
    String source =
        """
        mov al,90h
        mov di,here
        mov cx,42
        jmp here
        align 16
        times 14 + %d nop
        here: rep stosb
        times 40 inc bx
        """;
    var machine = new BareCpu(model).run(source.formatted(misalignment));
    assertThat(machine.get(CX)).isZero();
    assertThat(machine.get(BX)).isEqualTo(bytes);
  }
}
