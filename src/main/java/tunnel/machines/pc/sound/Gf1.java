package tunnel.machines.pc.sound;

import java.util.List;
import java.util.stream.IntStream;
import tunnel.core.audio.Audio.Voice;
import tunnel.core.audio.Mixer;

/**
 * The Ultrasound's synthesiser, the GF1: up to 32 {@link Gf1Voice}s that play from the card's own
 * memory, so the processor mixes nothing. It serves one voice every 1.62 microseconds. A frame of
 * 14 voices, the fewest, comes 44,100 times a second, and one of 32 only 19,294 times.
 */
final class Gf1 {
  static final int VOICES = 32;

  private static final int FEWEST_VOICES = 14;

  /** In lowest terms, this many voices are served in this many nanoseconds. */
  private static final long SLOTS = 3087;

  private static final long NANOS = 5_000_000;

  /** Its full swing is as loud as a Sound Blaster's, and leaves the mixer room to overshoot. */
  private static final double GAIN = 0.75;

  private static final long NEVER = Long.MAX_VALUE;

  /** In the interrupt source register, each is clear if that counter of the voice asks. */
  private static final int NO_ADDRESS_INTERRUPT = 0x80;

  private static final int NO_VOLUME_INTERRUPT = 0x40;

  private final byte[] memory;
  private final Mixer.Input output;
  private final Gf1Voice[] voices = new Gf1Voice[VOICES];
  private int active = FEWEST_VOICES;
  private long frame;

  /** When the next frame falls, counted in the time that one voice takes. */
  private long slot;

  /** The frame in which a voice next asks for an interrupt. */
  private long interruptFrame = NEVER;

  private boolean addressInterrupt;
  private boolean volumeInterrupt;

  Gf1(Mixer mixer, byte[] memory) {
    this.memory = memory;
    output = mixer.newInput();
    setAudible(true, mixer.now());
    slot = mixer.now() * SLOTS / NANOS + 1;
    for (int i = 0; i < VOICES; i++) {
      voices[i] = new Gf1Voice();
    }
  }

  Gf1Voice voice(int index) {
    return voices[index];
  }

  int activeVoices() {
    return active;
  }

  List<Voice> voices() {
    double frameHertz = 1e9 * SLOTS / NANOS / active;
    return IntStream.range(0, active)
        .mapToObj(i -> voices[i].describe("Voice " + (i + 1), frameHertz))
        .toList();
  }

  void setActiveVoices(int count) {
    active = Math.max(FEWEST_VOICES, count);
    reviewInterrupts();
  }

  void writeVoice(int index, int register, int word) {
    voices[index].write(register, word);
    reviewInterrupts();
  }

  void setAudible(boolean audible, long now) {
    output.setGain(now, audible ? GAIN : 0, audible ? GAIN : 0);
  }

  void reset() {
    for (Gf1Voice voice : voices) {
      voice.address.stop();
      voice.volume.stop();
      voice.volume.value = 0;
    }
    setActiveVoices(FEWEST_VOICES);
  }

  boolean hasAddressInterrupt() {
    return addressInterrupt;
  }

  boolean hasVolumeInterrupt() {
    return volumeInterrupt;
  }

  /** Names the first voice that asks for an interrupt, and ends its request. */
  int takeInterruptSource() {
    int none = NO_ADDRESS_INTERRUPT | NO_VOLUME_INTERRUPT | 0x20;
    for (int i = 0; i < active; i++) {
      Gf1Voice voice = voices[i];
      int asking =
          (voice.address.isPending() ? NO_ADDRESS_INTERRUPT : 0)
              | (voice.volume.isPending() ? NO_VOLUME_INTERRUPT : 0);
      if (asking != 0) {
        voice.address.acknowledge();
        voice.volume.acknowledge();
        reviewInterrupts();
        return none & ~asking | i;
      }
    }
    return none;
  }

  long nextInterruptNanos() {
    return interruptFrame == NEVER ? NEVER : nanosOf(slot + (interruptFrame - frame) * active);
  }

  /** Plays every frame up to this time, or only moves the voices on if nobody listens. */
  void advance(long nanos) {
    long frames = Math.floorDiv(nanos * SLOTS / NANOS - slot, active) + 1;
    if (frames <= 0) {
      return;
    }
    if (output.isHeard()) {
      for (long i = 0; i < frames; i++) {
        play();
      }
    } else {
      move(frames);
    }
    if (frame > interruptFrame) {
      reviewInterrupts();
    }
  }

  private void play() {
    int left = 0;
    int right = 0;
    for (int i = 0; i < active; i++) {
      Gf1Voice voice = voices[i];
      int level = voice.output(memory);
      left += voice.toLeft(level);
      right += voice.toRight(level);
      voice.step(frame);
    }
    output.set(nanosOf(slot), clip(left), clip(right));
    frame++;
    slot += active;
  }

  private void move(long frames) {
    for (int i = 0; i < active; i++) {
      voices[i].advance(frame, frames);
    }
    frame += frames;
    slot += frames * active;
  }

  private void reviewInterrupts() {
    long frames = NEVER;
    addressInterrupt = false;
    volumeInterrupt = false;
    for (int i = 0; i < active; i++) {
      frames = Math.min(frames, voices[i].framesToInterrupt(frame));
      addressInterrupt |= voices[i].address.isPending();
      volumeInterrupt |= voices[i].volume.isPending();
    }
    interruptFrame = frames == NEVER ? NEVER : frame + frames - 1;
  }

  private static long nanosOf(long slot) {
    return (slot * NANOS + SLOTS - 1) / SLOTS;
  }

  private static int clip(int level) {
    return Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, level));
  }
}
