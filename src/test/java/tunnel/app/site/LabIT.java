package tunnel.app.site;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import tunnel.lab.exercise.Exercises;
import tunnel.machines.Families;

/** The editor, the debugger, the exercises and stored work, under a mouse and a keyboard. */
class LabIT {
  @RegisterExtension static final TestSite SITE = new TestSite();

  private static final String LABEL = "#screens .label";
  private static final String TEXT = "document.querySelector('.CodeMirror').CodeMirror.getValue()";
  private static final String COUNTER =
      """
              org     100h
      again:  inc     word [count]
              call    rest
              jmp     again
      rest:   hlt
              ret
      count:  dw      0
      """;

  @TempDir Path folder;

  @Test
  void thePrimerTeachesBesideTheEditorAndChecksTheChange() {
    Browser browser = SITE.open("program=lores&from=3s&paused");
    browser.awaitText("#motion", "Paused at frame 8");
    browser.find("#open-lab").click();
    browser.find("#primer [name='0a-registers']").click();
    browser.awaitText(LABEL, "0a-registers.asm on 486dx2-66");
    browser.awaitText("#lab-brief", "Your turn");
    assertThat(browser.text("#lab-brief pre")).startsWith("mov al, bl");
    assertThat(browser.find("#lab-brief").getText())
        .contains("registers", "Your turn")
        .doesNotContain("add al, 40");

    browser.script("document.querySelector('.CodeMirror').CodeMirror.setCursor(7, 0)");
    browser.paste("add al, bh\nadd al, 40\n");
    browser.press(Keys.F7);
    assertThat(verdict(browser)).contains("Check: pass");

    browser.driver().navigate().back();
    browser.awaitText(LABEL, "lores on");
    browser.await("the lab's home", () -> browser.find("#primer").isDisplayed());
  }

  @Test
  void onAPhoneABreakpointShowsStepTheLineAndTheRegistersTogether() {
    SITE.browser().bePhone(390, 844);
    Browser browser = SITE.open("program=lores&paused&lab=home");
    String card = "#primer [name='0d-debugger']";
    browser.await("the lab", () -> browser.find(card).isDisplayed());
    reach(browser, card);
    browser.awaitText(LABEL, "0d-debugger.asm");
    browser.script("document.querySelector('.CodeMirror').CodeMirror.setCursor(9, 0)");
    reach(browser, "#lab-break");
    awaitPausedAt(browser, "200");
    browser.awaitText("#lab-state", "EAX");
    double top = browser.box(".tube").getMaxY();
    for (String part : List.of("#lab-step", ".paused-line", "#lab-state")) {
      assertThat(browser.box(part).getMinY()).as(part).isGreaterThanOrEqualTo(top);
      assertThat(browser.box(part).getMaxY()).as(part).isLessThanOrEqualTo(845);
    }
  }

  @Test
  void anExerciseFailsIsMendedPassesAndIsDownloaded() throws IOException {
    Browser browser = SITE.open("program=lores&paused");
    browser.awaitText("#motion", "Paused");
    assertThat(browser.script("return typeof CodeMirror")).isEqualTo("undefined");
    browser.find("#open-lab").click();
    browser.find("#exercises [name='2-spiral']").click();
    browser.awaitText(LABEL, "2-spiral.asm on 486dx2-66");
    browser.awaitText("#lab-brief", "Fly backwards");
    assertThat(browser.text("#lab-brief")).doesNotContain("tunnel ");
    browser.find("#lab-pause").click();
    browser.find("#lab-check").click();
    assertThat(verdict(browser)).contains("Check: differs", "Wrong pixels");

    String solution = new String(Exercises.forTeacher().get("teacher/2-spiral.asm"), UTF_8);
    browser.find(".CodeMirror").click();
    chord(browser, "a");
    browser.paste(solution);
    browser.awaitTrue("document.getElementById('lab-verdict').textContent === ''");
    browser.press(Keys.F7);
    assertThat(verdict(browser)).contains("Check: pass");
    assertThat(browser.download("#lab-download", folder))
        .hasFileName("2-spiral.asm")
        .hasContent(solution);
    browser.awaitText("#pause", "Pause");

    browser.find("#lab-again").click();
    browser.await("the starter", () -> !solution.equals(browser.script("return " + TEXT)));
    assertThat(browser.text("#lab-bar h2")).isEqualTo("2-spiral.asm");
    String kept = "return JSON.parse(localStorage['tunnel13h.work/2-spiral-old.asm']).content";
    assertThat(browser.script(kept)).isEqualTo(solution);
    browser.awaitText("#lab-note", "2-spiral-old.asm");
    browser.find("#lab-target").click();
    browser.awaitText(LABEL, "2-spiral.com on 486dx2-66");
  }

  @Test
  void anExerciseForAnotherFamilyRunsAndPassesThere() {
    Browser browser = SITE.open("program=lores&paused&lab=home");
    browser.find("#exercises [name='7-c64']").click();
    browser.awaitText(LABEL, "7-c64.a on c64");

    browser.find(".CodeMirror").click();
    chord(browser, "a");
    browser.paste(new String(Exercises.forTeacher().get("teacher/7-c64.a"), UTF_8));
    browser.press(Keys.F7);

    assertThat(verdict(browser)).contains("Check: pass");
  }

  @Test
  void theDebuggerStopsStepsAndWatchesAndAnErrorLeavesTheProgramRunning() throws IOException {
    Browser browser = openSource("count.asm", COUNTER);
    browser.find(".CodeMirror .note");
    browser.press(Keys.DOWN, Keys.DOWN, Keys.F9);
    awaitPausedAt(browser, "call");
    browser.awaitText("#lab-state", "EAX");
    browser.awaitText("#lab-help", "CALL: ");
    browser.press(Keys.F8);
    awaitPausedAt(browser, "hlt");
    browser.press(Keys.F6);
    awaitPausedAt(browser, "call");
    browser.press(Keys.F10);
    awaitPausedAt(browser, "jmp");
    browser.find("#lab-state [name=watch]").sendKeys("count - again", Keys.ENTER);
    browser.awaitText("#lab-state", "count - again 11 ");

    typeAtEnd(browser, " mov ax, nowhere");
    browser.press(Keys.F5);
    browser.awaitText("#lab-findings", "count.asm:8");
    assertThat(browser.text("#program")).isEqualTo("count.asm");
  }

  @Test
  void workSurvivesAReloadASecondTabAndALinkToAnotherVersion() throws IOException {
    Browser browser = openSource("count.asm", COUNTER);
    browser.find("#lab-share").click();
    browser.find("#sharing[open]");
    String link = browser.find("#link").getDomProperty("value");
    browser.press(Keys.ESCAPE);
    typeAtEnd(browser, "; one");
    browser.driver().navigate().refresh();
    awaitSource(browser, COUNTER + "; one");

    String first = browser.driver().getWindowHandle();
    String address = browser.driver().getCurrentUrl();
    browser.driver().switchTo().newWindow(WindowType.TAB).get(address);
    awaitSource(browser, COUNTER + "; one");
    typeAtEnd(browser, " two");
    browser.driver().close();
    browser.driver().switchTo().window(first);
    awaitSource(browser, COUNTER + "; one two");

    browser.driver().get(link);
    browser.awaitText(LABEL, "count-2.asm");
    awaitSource(browser, COUNTER);
    browser.find("#lab-files").click();
    browser.find("#stored div:last-child button").click();
    awaitSource(browser, COUNTER + "; one two");

    browser.driver().get(link.substring(0, link.length() - 20));
    browser.awaitText("#notice-text", "cut short");
  }

  /** Users have these, so this test must never change. */
  @Test
  void workStoredInTheFirstFormatOpensAndALaterFormatIsLeftAlone() throws IOException {
    String store = "localStorage.setItem('tunnel13h.work/' + arguments[0], arguments[1])";
    String later = "{\"version\":999,\"text\":\"?\"}";
    Browser browser = SITE.open("program=lores&paused");
    browser.script(store, "old.asm", "{\"version\":1,\"content\":\"hlt ; \u00C3\u00A9\\r\\n\"}");
    browser.script(store, "count.asm", later);
    awaitSource(SITE.open("program=my/old.asm&lab=old.asm"), "hlt ; \u00E9\n");
    browser.find("#file").sendKeys(write("count.asm", COUNTER));
    browser.awaitText(LABEL, "count-2.asm");
    assertThat(browser.script("return localStorage['tunnel13h.work/count.asm']")).isEqualTo(later);
  }

  @Test
  void aSourceFromDosKeepsItsBytes() throws IOException {
    String text = "hlt\r\ndb '\u00B0\u00DB'\r\n";
    Browser browser = openSource("dos.asm", text);
    awaitSource(browser, "hlt\ndb '\u2591\u2588'\n");
    typeAtEnd(browser, ";");
    assertThat(browser.download("#lab-download", folder)).content(ISO_8859_1).isEqualTo(text + ";");
  }

  @Test
  void aBrowserThatWillNotStoreSaysSoAtOnceAndTheLabStillRuns() {
    SITE.beforeEachPage("Storage.prototype.setItem = () => { throw new Error('full'); }");
    Browser browser = SITE.open("program=lores&paused&lab=home");
    browser.await("the warning", () -> browser.find("#lab-warning").isDisplayed());
    browser.find("#edit-running").click();
    browser.awaitText(LABEL, "lores.a on apple2");
    browser.find("#lab-files").click();
    browser.find("#stored div button:last-child").click();
    browser.driver().switchTo().alert().accept();
  }

  @Test
  void aLessonsLinkOpensACopyWithItsKnobsAndAnEditIsTimed() {
    Browser browser = SITE.open("program=palette&set=speed=3&lab");
    browser.awaitText(LABEL, "palette.asm on");
    assertThat(browser.find(".knob input[name=speed]").getDomProperty("value")).isEqualTo("3");
    typeAtEnd(browser, " nop");
    browser.press(Keys.F5);
    browser.awaitText("#lab-note", "1.00x over the first");
  }

  @Test
  void onAPhoneEachFamilyHasANewSourceThatRunsUnderThePicture() {
    SITE.browser().bePhone(360, 740);
    Browser browser = SITE.open("program=lores&paused&lab=home");
    for (int i = 0; i < Families.ALL.size(); i++) {
      String button = "#new-sources button:nth-child(%d)".formatted(i + 2);
      browser.await("the lab", () -> browser.find(button).isDisplayed());
      browser.script("arguments[0].scrollIntoView({ block: 'end' })", browser.find(button));
      browser.tap(button);
      browser.awaitText(LABEL, "on " + Families.ALL.get(i).defaultPreset());
      browser.awaitText("#program", "effect");
      browser.awaitText("#figures .cost", "clocks/pixel");
      assertThat(browser.box(".tube").getY()).isNotNegative();
      assertThat(browser.script("return document.documentElement.scrollWidth")).isEqualTo(360L);
      browser.script("scrollTo(0, 0)");
      browser.tap("#lab-files");
    }
  }

  @ParameterizedTest
  @CsvSource({"360, 640", "640, 360"})
  void onAPhoneAnExerciseIsTypedUnderThePicturePassesAndItsCardSaysSo(int width, int height) {
    SITE.browser().bePhone(width, height);
    Browser browser = SITE.open("program=lores&paused&lab=home");
    String card = "#exercises [name='2-spiral']";
    browser.await("the lab", () -> browser.find(card).isDisplayed());
    reach(browser, card);
    browser.awaitText(LABEL, "2-spiral.asm on 486dx2-66");
    reach(browser, "#lab-pause");
    reach(browser, ".CodeMirror");
    chord(browser, "a");
    browser.paste(new String(Exercises.forTeacher().get("teacher/2-spiral.asm"), UTF_8));
    Rectangle2D window = new Rectangle2D.Double(0, 0, width, height);
    assertThat(window.contains(browser.box(".tube"))).isTrue();
    Rectangle2D text = window.createIntersection(browser.box(".CodeMirror"));
    assertThat(Math.min(text.getWidth() / 340, text.getHeight() / 250)).isGreaterThanOrEqualTo(1);
    reach(browser, "#lab-check");
    assertThat(verdict(browser)).contains("Check: pass");
    assertThat(window.contains(browser.box("#lab-verdict").getBounds().getLocation())).isTrue();
    reach(browser, "#lab-files");
    browser.find(card + ".passed");
  }

  private static void reach(Browser browser, String selector) {
    browser.script("arguments[0].scrollIntoView({ block: 'end' })", browser.find(selector));
    browser.tap(selector);
  }

  private Browser openSource(String name, String text) throws IOException {
    Browser browser = SITE.open("program=lores&paused");
    browser.awaitText("#motion", "Paused");
    browser.find("#file").sendKeys(write(name, text));
    browser.awaitText(LABEL, name);
    return browser;
  }

  private String write(String name, String text) throws IOException {
    Path own = Files.createDirectories(folder.resolve("own"));
    return Files.writeString(own.resolve(name), text, ISO_8859_1).toString();
  }

  /** A slow host may take as long as it likes, provided that the check moves on. */
  private static String verdict(Browser browser) {
    String seen = "";
    while (seen.isEmpty() || seen.startsWith("Checking")) {
      String before = seen;
      browser.await("the check to move", () -> !browser.text("#lab-verdict").equals(before));
      seen = browser.text("#lab-verdict");
    }
    return seen;
  }

  private static void awaitSource(Browser browser, String text) {
    browser.find(".CodeMirror");
    browser.await(text, () -> text.equals(browser.script("return " + TEXT)));
  }

  private static void awaitPausedAt(Browser browser, String instruction) {
    browser.awaitText("div:has(> .paused-line) > pre", instruction);
  }

  private static void typeAtEnd(Browser browser, String text) {
    browser.find(".CodeMirror").click();
    chord(browser, Keys.END);
    browser.press(text);
  }

  private static void chord(Browser browser, CharSequence key) {
    new Actions(browser.driver()).keyDown(Keys.CONTROL).sendKeys(key).keyUp(Keys.CONTROL).perform();
  }
}
