package tunnel.machines.pc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static tunnel.machines.pc.Pcs.AWAIT_RETRACE;
import static tunnel.machines.pc.Pcs.GRAPHICS;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tunnel.Nasm;
import tunnel.core.Status;
import tunnel.core.time.Budget;
import tunnel.core.time.Cause;
import tunnel.core.time.StepListener;

/** Frame marks, the estimate for programs without them, and idle time. */
class FramesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "xor di,di\nmov cx,64000\nrep stosb",
        "mov di,6400\nmov cx,12800\nrep stosd",
        ".dot: stosb\nadd di,998\nloop .dot",
        "mov di,63999\n.dot: mov [es:di],ax\nsub di,1\njnc .dot"
      })
  void estimateMatchesMarksHoweverTheScreenIsCovered(String frame) {
    Pc marked =
        Pcs.run(GRAPHICS + "frame:\n" + frame + "\nadd ax,101h\nout 0E9h,al\njmp frame", 250);
    Pc unmarked =
        Pcs.run(GRAPHICS + "frame:\n" + frame + "\nadd ax,101h\nout 80h,al\njmp frame", 250);
    assertThat(marked.frames().estimated()).isFalse();
    assertThat(unmarked.frames().estimated()).isTrue();
    assertThat(unmarked.frames().fps().orElseThrow())
        .isCloseTo(marked.frames().fps().orElseThrow(), withinPercentage(1));
  }

  /** Twenty instructions share each sweep. After 300, a whole screen follows every fourth. */
  @Test
  void estimateFollowsAnUnrolledSweepAndWhatTakesItsPlace() {
    String program =
        GRAPHICS
            + """
     frame: add ax,101h
     xor di,di
     mov cx,250
     .row: times 20 stosw
     loop .row
     inc bx
     cmp bx,300
     jb .shown
     test bl,3
     jnz frame
     mov cx,26000
     rep stosw
     .shown: out %s,al
     jmp frame
     """;
    Pc marked = Pcs.run(program.formatted("0E9h"), 100);
    Pc unmarked = Pcs.run(program.formatted("80h"), 100);
    while (marked.frames().count() < 290) {
      Pcs.run(marked, 10);
      Pcs.run(unmarked, 10);
    }
    assertThat(unmarked.frames().count()).isCloseTo(marked.frames().count(), within(3L));

    long markedBefore = Pcs.run(marked, 600).frames().count();
    long unmarkedBefore = Pcs.run(unmarked, 600).frames().count();
    assertThat(Pcs.run(unmarked, 600).frames().count() - unmarkedBefore)
        .isCloseTo(Pcs.run(marked, 600).frames().count() - markedBefore, within(1L));
  }

  @Test
  void estimateFollowsRetraceWaitsThatShowSomethingNew() {
    String twoPasses = "inc bx\nmov ax,bx\nxor di,di\nmov cx,8000\nrep stosw\n".repeat(2);
    Pc pc =
        Pcs.run(
            GRAPHICS
                + "frame:\n"
                + AWAIT_RETRACE
                + "again:\n"
                + AWAIT_RETRACE
                + twoPasses
                + "jmp frame",
            2000);
    assertThat(pc.frames().fps().orElseThrow()).isCloseTo(35.04, withinPercentage(2));
  }

  @Test
  void estimateSeesWaitsThroughFunctionCallsAndAFastTimer() {
    Pc pc =
        Pcs.run(
            """
            mov al,34h
            out 43h,al
            mov al,30
            out 40h,al
            mov al,0
            out 40h,al
            inside: call status
            jnz inside
            outside: call status
            jz outside
            mov dl,0C8h
            mov al,0
            out dx,al
            inc dx
            inc bx
            mov al,bl
            times 3 out dx,al
            jmp inside
            status: mov dx,3DAh
            in al,dx
            test al,8
            ret
            """,
            500);
    assertThat(pc.frames().fps().orElseThrow()).isCloseTo(70.086, withinPercentage(0.1));
  }

  @Test
  void pollingTheBeamIsIdleAndWorkingBetweenPollsIsNot() {
    Budget polling = Pcs.run("frame:\n" + AWAIT_RETRACE + "jmp frame", 100).reading().budget();
    assertThat(polling.idle()).isCloseTo(polling.total(), withinPercentage(1));
    assertThat(polling.execute()).isNotNegative();
    Pc working = Pcs.run("mov dx,3DAh\nagain: in al,dx\nadd [200h],dx\njmp again", 100);
    assertThat(working.reading().budget().idle()).isZero();
  }

  @Test
  void observerHearsEachPollingInstructionsOwnIdleClocks() {
    Pc pc = Pcs.load("frame:\n" + AWAIT_RETRACE + "jmp frame");
    Map<List<Object>, Long> clocks = new HashMap<>();
    long[] idle = {0};
    var observer =
        new StepListener() {
          @Override
          public void spent(int address, Cause cause, long spent) {
            assertThat(spent).isNotNegative();
            clocks.merge(List.of(address, cause), spent, Long::sum);
            idle[0] += cause == Cause.IDLE ? spent : 0;
          }

          @Override
          public void provedIdle(int address, Cause cause, long spent) {
            clocks.merge(List.of(address, cause), -spent, Long::sum);
            idle[0] += spent;
          }
        };
    while (pc.nanos() < 20 * Pcs.MILLISECOND) {
      pc.step(Long.MAX_VALUE, observer);
    }
    assertThat(clocks.values()).allMatch(sum -> sum >= 0);
    assertThat(idle[0]).isEqualTo(pc.reading().budget().idle());
  }

  @Test
  void demoLoaderWaitsForFramesAndCountsThoseMissed() {
    Pc pc =
        Pcs.load(
            Pcs.XT,
            Nasm.com(
                """
                mov bx,1
                int 0FCh
                mov cx,8500     ; between two and three refreshes
                loop $
                int 0FCh
                mov ah,4Ch
                int 21h
                """));
    assertThat(Pcs.run(pc, 100).status()).isEqualTo(new Status.Exited(3));
    assertThat(pc.screen().beam()).isEmpty();
  }
}
