package tunnel.run.measure;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tunnel.core.time.Clock;
import tunnel.core.time.Reading;

/**
 * A run, second by second and program by program: a demo starts a program for each of its parts.
 *
 * @param usualRefreshHertz the rate that the screen had for longest
 */
public record Timeline(List<Interval> intervals, double usualRefreshHertz) {
  /**
   * Time within one second and one program.
   *
   * @param moving the gaps between its frames, pauses left out
   * @param paused the gaps that were over a second long
   */
  record Interval(
      String program, long startNanos, Reading spent, long frames, Gaps moving, Gaps paused) {
    int second() {
      return (int) (startNanos / Clock.NANOS_PER_SECOND);
    }
  }

  /** Times from one frame to the next. */
  record Gaps(long count, long nanos) {
    static final Gaps NONE = new Gaps(0, 0);

    Gaps plus(Gaps more) {
      return new Gaps(count + more.count, nanos + more.nanos);
    }

    OptionalDouble fps() {
      return nanos == 0
          ? OptionalDouble.empty()
          : OptionalDouble.of((double) count * Clock.NANOS_PER_SECOND / nanos);
    }
  }

  /**
   * @param number counted from 0 at power-on
   * @param program the one that ran longest in it
   */
  public record Second(int number, String program, double fps, Reading spent) {}

  /**
   * All the time that one program ran.
   *
   * @param fps its mean while the picture moves; empty for a still picture
   * @param lowestFps its slowest second that lies between two others with frames
   */
  public record Part(
      String program,
      double startSeconds,
      Reading spent,
      OptionalDouble fps,
      OptionalDouble lowestFps) {}

  public List<Second> seconds() {
    return groupedBy(intervals, Interval::second).stream().map(Timeline::second).toList();
  }

  /** In the order in which they first ran. */
  public List<Part> parts() {
    return groupedBy(intervals, Interval::program).stream().map(Timeline::part).toList();
  }

  /**
   * The second that a time lies in, with its program. If it has no frames, the rate is that of the
   * last second which had.
   */
  Part around(long nanos) {
    List<Interval> past = upTo(nanos);
    Interval now = past.get(past.size() - 1);
    OptionalDouble fps = OptionalDouble.empty();
    for (int i = past.size() - 1; i >= 0 && fps.isEmpty(); i--) {
      fps = part(List.of(past.get(i))).fps();
    }
    Part part = part(List.of(now));
    return new Part(part.program(), part.startSeconds(), part.spent(), fps, OptionalDouble.empty());
  }

  /** How long there has been no frame, at least. It is exact only after the run's last frame. */
  double silentSecondsAt(long nanos, long lastFrameNanos) {
    long since = 0;
    for (Interval each : upTo(nanos)) {
      since = each.frames() > 0 ? each.startNanos() + each.spent().nanos() : since;
    }
    return (double) (nanos - Math.min(since, lastFrameNanos)) / Clock.NANOS_PER_SECOND;
  }

  private List<Interval> upTo(long nanos) {
    return intervals.stream().filter(each -> each.startNanos() <= nanos).toList();
  }

  private static <K> Collection<List<Interval>> groupedBy(
      List<Interval> intervals, Function<Interval, K> key) {
    return intervals.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  private static Second second(List<Interval> intervals) {
    Reading spent = spent(intervals);
    long frames = intervals.stream().mapToLong(Interval::frames).sum();
    String program = longest(groupedBy(intervals, Interval::program)).get(0).program();
    // Only the last second can be short. The others differ from one by a single instruction.
    double length = spent.seconds() > 0.99 ? 1 : spent.seconds();
    return new Second(intervals.get(0).second(), program, frames == 0 ? 0 : frames / length, spent);
  }

  private static Part part(List<Interval> intervals) {
    Gaps moving = intervals.stream().map(Interval::moving).reduce(Gaps.NONE, Gaps::plus);
    Gaps paused = intervals.stream().map(Interval::paused).reduce(Gaps.NONE, Gaps::plus);
    OptionalDouble lowest =
        IntStream.range(1, intervals.size() - 1)
            .mapToObj(i -> intervals.subList(i - 1, i + 2))
            .filter(three -> three.stream().allMatch(Timeline::isMovingSecond))
            .mapToDouble(three -> three.get(1).frames())
            .min();
    Interval first = intervals.get(0);
    return new Part(
        first.program(),
        (double) first.startNanos() / Clock.NANOS_PER_SECOND,
        spent(intervals),
        // On a slow enough machine, every frame takes as long as a pause.
        (moving.count() >= paused.count() ? moving : moving.plus(paused)).fps(),
        lowest);
  }

  private static boolean isMovingSecond(Interval interval) {
    return interval.frames() > 0 && interval.spent().seconds() > 0.99;
  }

  private static List<Interval> longest(Collection<List<Interval>> groups) {
    return Collections.max(groups, Comparator.comparingLong(group -> spent(group).nanos()));
  }

  private static Reading spent(List<Interval> intervals) {
    return intervals.stream().map(Interval::spent).reduce(Reading.ZERO, Reading::plus);
  }
}
