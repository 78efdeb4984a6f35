package tunnel.cpu.x86;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tunnel.cpu.x86.code.RegionCompiler;

/** An instruction that was met elsewhere, after other code, does what a new translation would. */
class ModelTest {
  private static final List<String> LINES =
      List.of(
          "add bl,cl",
          "add ax,bx",
          "mov si,8000h + %d",
          "add ax,[si + %d]",
          "mov [es:si + 4],al",
          "add ecx,%d",
          "imul dx,cx,%d",
          "movzx di,bl",
          "push ax\npop dx",
          "cmp al,cl\njs $ + 3\ninc bp",
          "call $ + 3\npop dx\nadd bp,dx",
          "push word $ + 4\nret",
          "sti");

  @ParameterizedTest
  @EnumSource(names = {"I386", "I486"})
  void codeThatIsWrittenAnewForEachRun(CpuModel model) {
    var quick = new Fetching(model);
    var forgetful = new Fetching(model);
    var random = new Random(1);
    for (int round = 0; round < 12; round++) {
      var source = new StringBuilder("mov si,8000h");
      for (int i = 0; i < 50; i++) {
        String line = LINES.get(random.nextInt(LINES.size()));
        source.append('\n').append(line.formatted(2 * random.nextInt(3) + 200));
      }
      quick.cpu.reset();
      quick.run(source.toString());
      forgetful.cpu.reset();
      forgetful.load(source.toString());
      while (!forgetful.cpu.isHalted()) {
        forgetful.cpu.useCompiler(RegionCompiler.NONE);
        forgetful.step();
      }
      assertThat(quick.clock.reading()).isEqualTo(forgetful.clock.reading());
      assertThat(quick.fetches).isEqualTo(forgetful.fetches);
      assertThat(quick.written).isEqualTo(forgetful.written);
      for (Register register : Register.values()) {
        assertThat(quick.get(register)).isEqualTo(forgetful.get(register));
      }
    }
  }

  @Test
  void moreCodeThanTheCacheHolds() {
    var machine = new BareCpu(CpuModel.I486);
    byte[] routine = new byte[60_001];
    Arrays.fill(routine, (byte) 0x40); // inc ax
    routine[60_000] = (byte) 0xCB; // retf
    machine.pages.writePhysical(0x20000, routine);
    machine.pages.writePhysical(0x30000, routine);
    machine.run("mov cx,3\ntop: call 2000h:0\ncall 3000h:0\nloop top");
    assertThat(machine.get(Register.AX)).isEqualTo(6 * 60_000 & 0xFFFF);
  }

  private static final class Fetching extends BareCpu {
    final List<String> fetches = new ArrayList<>();

    Fetching(CpuModel model) {
      super(model);
    }

    @Override
    public void fetch(int address, int length, boolean afterJump) {
      fetches.add(address + " " + length + " " + afterJump + " " + clock.now());
    }
  }
}
