package tunnel.app.browser;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.teavm.jso.JSIndexer;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int32Array;
import tunnel.core.video.Frame;
import tunnel.core.video.Screen;

/** A plain JavaScript object, which a worker can post to its page. */
abstract class Fields implements JSObject {
  static Fields create() {
    return JSObjects.create();
  }

  static Fields of(Frame picture) {
    return of(picture, picture.pixels());
  }

  /** With the picture's pixels, row by row. */
  static Fields of(Frame picture, int[] pixels) {
    Fields fields = create();
    fields.put("width", picture.width());
    fields.put("height", picture.height());
    fields.put("aspect", picture.format().aspect());
    fields.put("pixels", Int32Array.copyFromJavaArray(pixels));
    return fields;
  }

  /** Null for none. */
  static Fields of(Optional<Screen.Pixel> place) {
    if (place.isEmpty()) {
      return null;
    }
    Screen.Pixel pixel = place.get();
    Fields fields = create();
    fields.put("x", pixel.x());
    fields.put("y", pixel.y());
    return fields;
  }

  static JSArray<JSObject> array() {
    return new JSArray<>();
  }

  static <T> JSArray<JSObject> array(List<T> items, Function<T, Fields> convert) {
    JSArray<JSObject> array = array();
    for (T item : items) {
      array.push(convert.apply(item));
    }
    return array;
  }

  static JSArray<JSObject> strings(List<String> texts) {
    JSArray<JSObject> array = array();
    for (String text : texts) {
      array.push(JSString.valueOf(text));
    }
    return array;
  }

  @JSIndexer
  abstract void put(String name, String value);

  @JSIndexer
  abstract void put(String name, double value);

  @JSIndexer
  abstract void put(String name, boolean value);

  @JSIndexer
  abstract void put(String name, JSObject value);
}
