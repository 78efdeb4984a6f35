package tunnel.run.measure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tunnel.core.Machine;
import tunnel.core.time.Clock;
import tunnel.core.time.Reading;
import tunnel.core.video.FrameCount;
import tunnel.run.measure.Timeline.Gaps;
import tunnel.run.measure.Timeline.Interval;

/** Follows a run. It must see the machine at each frame and each whole second. */
final class TimelineBuilder {
  private static final long PAUSE_NANOS = Clock.NANOS_PER_SECOND;

  private final Machine machine;
  private final String ownName;
  private final List<Interval> intervals = new ArrayList<>();
  private final Map<Double, Long> nanosAtRate = new LinkedHashMap<>();

  private long sampledNanos;
  private String program;
  private Reading start = Reading.ZERO;
  private FrameCount seen = FrameCount.NO_ESTIMATE;
  private long frames;
  private Gaps moving = Gaps.NONE;
  private Gaps paused = Gaps.NONE;
  private boolean programHasDrawn;

  /** The name stands for a program on a machine that does not name its programs. */
  TimelineBuilder(Machine machine, String ownName) {
    this.machine = machine;
    this.ownName = ownName;
    program = runningProgram();
  }

  void sample() {
    noteRefreshRate();
    FrameCount now = machine.frames();
    if (now.estimated() != seen.estimated()) {
      forgetEstimates();
    }
    if (now.count() > seen.count()) {
      count(now);
    }
    if (!runningProgram().equals(program)) {
      endInterval();
      program = runningProgram();
      programHasDrawn = false;
    } else if (machine.nanos() / Clock.NANOS_PER_SECOND > start.nanos() / Clock.NANOS_PER_SECOND) {
      endInterval();
    }
  }

  /** The frames are those that the run reports. */
  Timeline build(FrameCount reported) {
    if (reported.count() == 0) {
      forgetEstimates();
    }
    if (machine.nanos() > start.nanos() || intervals.isEmpty()) {
      endInterval();
    }
    noteRefreshRate();
    double usual = Collections.max(nanosAtRate.entrySet(), Map.Entry.comparingByValue()).getKey();
    return new Timeline(List.copyOf(intervals), usual);
  }

  private void noteRefreshRate() {
    nanosAtRate.merge(machine.screen().refreshHertz(), machine.nanos() - sampledNanos, Long::sum);
    sampledNanos = machine.nanos();
  }

  private void count(FrameCount now) {
    Gaps gap = new Gaps(now.count() - seen.count(), now.last().nanos() - seen.last().nanos());
    frames += gap.count();
    if (programHasDrawn && gap.nanos() > PAUSE_NANOS) {
      paused = paused.plus(gap);
    } else if (programHasDrawn) {
      moving = moving.plus(gap);
    }
    programHasDrawn = true;
    seen = now;
  }

  /** The program marks its frames, so what was taken for frames before was a progress bar. */
  private void forgetEstimates() {
    intervals.replaceAll(
        old -> new Interval(old.program(), old.startNanos(), old.spent(), 0, Gaps.NONE, Gaps.NONE));
    clearFrames();
    seen = FrameCount.NO_MARKS;
    programHasDrawn = false;
  }

  private void endInterval() {
    Reading now = machine.reading();

    intervals.add(new Interval(program, start.nanos(), now.minus(start), frames, moving, paused));
    start = now;
    clearFrames();
  }

  private void clearFrames() {
    frames = 0;
    moving = Gaps.NONE;
    paused = Gaps.NONE;
  }

  private String runningProgram() {
    return machine.runningProgram().orElse(program == null ? ownName : program);
  }
}
