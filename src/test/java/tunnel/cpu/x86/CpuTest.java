package tunnel.cpu.x86;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tunnel.cpu.x86.CpuModel.I286;
import static tunnel.cpu.x86.CpuModel.I386;
import static tunnel.cpu.x86.CpuModel.I486;
import static tunnel.cpu.x86.CpuModel.I8088;
import static tunnel.cpu.x86.Register.*;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tunnel.core.ProgramStop;
import tunnel.core.time.StepListener;

/** What the vectors leave out: far transfers, segment loads, ports, interrupts and refusals. */
class CpuTest {
  /** Points a vector at the label "handler". */
  private static String hook(int vector) {
    return "xor ax,ax\nmov es,ax\nmov word [es:%d],handler\nmov [es:%d],cs\n"
        .formatted(vector * 4, vector * 4 + 2);
  }

  @ParameterizedTest
  @EnumSource(CpuModel.class)
  void aFarCallReachesTheSameCodeThroughAnotherSegment(CpuModel model) {
    var machine =
        new BareCpu(model)
            .run(
                """
                push ax
                call 1001h:routine - 16
                mov cx,cs
                hlt
                routine: mov bx,cs
                retf 2
                """);
    assertThat(machine.get(BX)).isEqualTo(0x1001);
    assertThat(machine.get(CX)).isEqualTo(0x1000);
    assertThat(machine.get(SP)).isEqualTo(0xFFFE);
  }

  @Test
  void anIntThatHasRunFollowsItsTableWhenThatMoves() {
    var machine =
        new BareCpu(CpuModel.I486)
            .run(
                """
                push 0
                pop es
                mov dword [es:4 * 40h],1000h << 16 | (first - $$ + 100h)
                mov dword [8000h + 4 * 40h],1000h << 16 | (second - $$ + 100h)
                mov cx,3
                top: int 40h
                lidt [moved]
                loop top
                hlt
                first: inc ax
                iret
                second: inc bx
                iret
                moved: dw 3FFh
                dd 18000h
                """);
    assertThat(machine.get(Register.AX)).isEqualTo(1);
    assertThat(machine.get(Register.BX)).isEqualTo(2);
  }

  @Test
  void thirtyTwoBitCallsAndReturnsMoveFourBytesEach() {
    var machine =
        new BareCpu(I386)
            .run(
                """
                call dword near_one
                o32 call far [pointer]
                pushfd
                push dword 1000h
                push dword done
                iretd
                near_one: mov ax,sp
                o32 ret
                far_one: mov bx,sp
                o32 retf
                pointer: dd far_one
                dw 1000h
                done:
                """);
    assertThat(machine.get(AX)).isEqualTo(0xFFFA);
    assertThat(machine.get(BX)).isEqualTo(0xFFF6);
    assertThat(machine.get(SP)).isEqualTo(0xFFFE);
  }

  @Test
  void everySegmentRegisterLoadsAndAddresses() {
    var machine =
        new BareCpu(I386)
            .run(
                """
                lfs esi,[long_pointer]
                lgs di,[pointer]
                mov byte [fs:si],7
                mov al,[gs:di]
                push gs
                pop es
                mov ah,[es:di]
                lss sp,[pointer]
                hlt
                long_pointer: dd 12340010h
                dw 2000h
                pointer: dw 0, 2001h
                """);
    assertThat(machine.get(ESI)).isEqualTo(0x12340010);
    assertThat(machine.get(AX)).isEqualTo(0x0707);
    assertThat(machine.registers.get(Segment.SS)).isEqualTo(0x2001);
  }

  @Test
  void aWidePortAccessReachesEachOfItsPorts() {
    var machine = new BareCpu(I386).run("mov dx,3C8h\nmov ax,2A01h\nout dx,ax\nin ax,60h");
    assertThat(machine.ports).containsExactly("out 3C8 1", "out 3C9 2A", "in 60", "in 61");
  }

  @ParameterizedTest
  @CsvSource({"I8088, F000, 0", "I286, 0, 0", "I386, 7000, 0", "I486, 7000, 4"})
  void programsCanTellTheProcessorsApartByTheirFlags(CpuModel model, String high, int alignment) {
    String wide = model.isAtLeast(I386) ? "push dword -1 & ~100h\npopfd\npushfd\npop ebx" : "";
    var machine = new BareCpu(model).run("mov ax,0F000h\npush ax\npopf\npushf\npop ax\n" + wide);
    assertThat(machine.get(AX) & 0xF000).isEqualTo(Integer.parseInt(high, 16));
    assertThat(machine.get(EBX) >>> 16).isEqualTo(alignment);
  }

  @Test
  void anInterruptWaitsForOneInstructionAfterStiAndAfterLoadingSs() {
    String handler = "inc cx\ninc cx\ninc cx\nhandler:";
    var afterSti = new BareCpu(I486).load(hook(8) + "sti\n" + handler);
    afterSti.pendingVector = 8;
    assertThat(afterSti.runToHalt().get(CX)).isEqualTo(1);

    var afterSs = new BareCpu(I486).load(hook(8) + "sti\nmov bx,ss\nmov ss,bx\n" + handler);
    for (int i = 0; i < 7; i++) {
      afterSs.step();
    }
    afterSs.pendingVector = 8;
    assertThat(afterSs.runToHalt().get(CX)).isEqualTo(1);
  }

  @Test
  void anInterruptBreaksIntoARepeatWhichThenFinishes() {
    var machine =
        new BareCpu(I486)
            .load(
                hook(8)
                    + """
                    sti
                    mov cx,1000
                    rep lodsb
                    hlt
                    handler: mov bx,cx
                    iret
                    """);
    machine.clock.stopAt(2000);
    machine.cpu.run();
    machine.pendingVector = 8;
    machine.runToHalt();
    assertThat(machine.get(BX)).isBetween(450, 550);
    assertThat(machine.get(SI)).isEqualTo(1000);
  }

  @Test
  void aHaltIsIdleUntilAnInterrupt() {
    var machine = new BareCpu(I486).run(hook(8) + "sti\nhlt\ninc cx\nhlt\nhandler: iret");
    machine.clock.stopAt(machine.clock.now() + 5000);
    machine.cpu.run();
    assertThat(machine.clock.reading().budget().idle()).isEqualTo(5000);
    machine.pendingVector = 8;
    machine.cpu.step(StepListener.NONE);
    assertThat(machine.runToHalt().get(CX)).isEqualTo(1);
  }

  @Test
  void theTrapFlagCallsItsHandlerAfterEachInstruction() {
    String tracing = "push 100h\npopf\nnop\nnop\npush 0\npopf\nnop\nhlt\nhandler: inc cx\niret";
    assertThat(new BareCpu(I286).run(hook(1) + tracing).get(CX)).isEqualTo(4);
  }

  /** The handler lists the offsets that it would return to, as distances from "start". */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "nop;sti;nop | 1 2 3",
        "int 3;nop;nop | 3 4",
        "int3;nop | 2",
        "mov ss,bx;nop;nop | 3 4",
        "rep lodsb;nop | 0 2 3",
      })
  void theTrapFlagSkipsHandlersAndOnlyTheInstructionThatLoadsSs(String code, String stops) {
    String source =
        hook(1)
            + """
            mov word [es:12],plain
            mov [es:14],cs
            mov bx,ss
            mov cx,2
            mov di,2000h
            push 100h
            popf
            start: %s
            hlt
            handler: mov bp,sp
            mov dx,[bp]
            sub dx,start
            mov [di],dx
            add di,2
            plain: iret
            """
                .formatted(code.replace(';', '\n'));
    var machine = new BareCpu(I486).load(source);
    String[] expected = stops.split(" ");
    while (machine.get(DI) != 0x2000 + 2 * expected.length && machine.clock.now() < 10_000) {
      machine.clock.stopAt(machine.clock.now() + 1);
      machine.cpu.run();
    }
    for (int i = 0; i < expected.length; i++) {
      assertThat(machine.word(0x2000 + 2 * i)).hasToString(expected[i]);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "I286 | 13 | mov si,[0FFFFh]",
        "I286 | 13 | lodsw",
        "I386 | 13 | add [0FFFDh],esi",
        "I486 | 13 | pop word [si]",
        "I486 | 13 | mov al,[esi + 1]",
        "I486 | 13 | fld dword [si]",
        "I486 | 13 | fstp tword [si]",
        "I486 | 12 | mov si,[ss:si]",
      })
  void anAccessPastTheSegmentsEndFaultsAndChangesNothing(CpuModel model, int vector, String code) {
    String source = "mov si,-1\nhere: %s\nhlt\nhandler: pop ax\nsub ax,here".formatted(code);
    var machine = new BareCpu(model).run(hook(vector) + "inc ax\n" + source);
    assertThat(machine.get(AX)).isZero();
    assertThat(machine.get(SI)).isEqualTo(0xFFFF);
    assertThat(machine.get(SP)).isEqualTo(0xFFFE - 4);
  }

  @Test
  void aPushWithSpAtOneShutsThe286Down() {
    assertThatThrownBy(() -> new BareCpu(I286).run("mov sp,1\npush ax"))
        .hasMessageContainingAll("1000:0103", "shuts an 80286 down");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nop;iret",
        "retf 2",
        "pushf;call 1000h:inner;iret;inner: iret",
        "mov bx,sp;mov sp,4000h;pushf;call 1000h:inner;mov sp,bx;iret;inner: iret",
      })
  void aHandlersClocksLastUntilTheStackIsBack(String handler) {
    var machine =
        new BareCpu(I486).run(hook(8) + "sti\nhlt\nhlt\nhandler: " + handler.replace(';', '\n'));
    machine.pendingVector = 8;
    machine.cpu.step(StepListener.NONE);
    long entry = machine.clock.reading().interruptClocks();
    long start = machine.clock.now();
    machine.runToHalt();
    // The last return's own clocks and the HLT come after it.
    int lastReturn = handler.startsWith("retf") ? 14 : 15;
    assertThat(entry).isEqualTo(30);
    assertThat(machine.clock.reading().interruptClocks() - entry)
        .isEqualTo(machine.clock.now() - start - lastReturn - 4);
  }

  @Test
  void boundFaultsAtItself() {
    String source =
        "mov bx,9\nhere: bound bx,[limits]\nlimits: dw 1,8\nhandler: pop ax\nsub ax,here";
    assertThat(new BareCpu(I286).run(hook(5) + source).get(AX)).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "I8088 | shl ax, 4 | is not an 8088 instruction. The first machine that has it is 286-12",
        "I286 | mov eax, ebx | is not an 80286 instruction. The first machine that has it is 386dx",
        "I286 | mov ax, fs | 386dx-33",
        "I8088 | mov al, [gs:bx] | 386dx-33",
        "I386 | bswap eax | 486sx-25",
        "I286 | fsin | is not in the FPU of the 80286",
        "I486 | cmove ax, bx | newer than the 486",
        "I486 | cpuid | newer than the 486",
        "I486 | fcomi st1 | newer than the 486",
        "I486 | lar ax, bx | protected mode",
      })
  void aMissingInstructionIsNamedWithItsAddress(CpuModel model, String code, String reason) {
    assertThat(new BareCpu(model).load(code).refusal().orElseThrow())
        .contains("1000:0100", code.split(" ")[0], reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"I286 | mov eax,ebx", "I386 | bswap eax", "I486 | cpuid", "I486 | arpl ax,bx"})
  void anInvalidOpcodeFaultsAtItself(CpuModel model, String code) {
    String source = "here: " + code + "\nhlt\nhandler: pop ax\nsub ax,here-1";
    assertThat(new BareCpu(model).run(hook(6) + source).get(AX)).isOne();
  }

  @Test
  void enterStartsAgainAfterAFault() {
    String source =
        """
        mov bp,3
        mov sp,8000h
        enter 10,3
        hlt
        handler: mov bp,100h
        iret
        """;
    BareCpu machine = new BareCpu(I386).run(hook(12) + source);
    assertThat(machine.get(Register.BP)).isEqualTo(0x7FFE);
    assertThat(machine.word(0x7FFE)).isEqualTo(0x100);
    assertThat(machine.get(Register.SP)).isEqualTo(0x8000 - 8 - 10);
  }

  @Test
  void aStoppedProgramGoesOnWithANewerProcessor() {
    var machine = new BareCpu(I8088).load("mov ax,3\nshl ax,4");
    assertThatThrownBy(machine::runToHalt).isInstanceOf(ProgramStop.class);
    machine.cpu.install(I286, false, machine);
    assertThat(machine.runToHalt().get(AX)).isEqualTo(48);
  }

  @Test
  void invalidBytesMatterOnlyWhenTheyAreReached() {
    assertThat(new BareCpu(I486).run("jmp over\ndb 0FFh,0FFh\nover: inc ax").get(AX)).isOne();
    assertThat(new BareCpu(I486).load("db 0FFh,0FFh").refusal().orElseThrow())
        .contains("FF FF", "not a valid instruction");
  }

  @Test
  void codeWrapsAtTheEndOfItsSegment() {
    String source = "mov word [0FFFEh],34B8h\nmov word [0],0F412h\njmp 0FFFEh";
    assertThat(new BareCpu(I8088).run(source).get(AX)).isEqualTo(0x1234);
  }
}
