package tunnel.cpu.x86.wasm;

/** The functions that every region imports, in order. They are the methods of {@link Exports}. */
enum Call {
  GET("get", 1, Result.INT),
  SET("set", 2, Result.NONE),
  SET_FOR_SUM("setForSum", 4, Result.NONE),
  SET_FOR_DIFFERENCE("setForDifference", 4, Result.NONE),
  SET_FOR_INCREMENT("setForIncrement", 2, Result.NONE),
  SET_FOR_DECREMENT("setForDecrement", 2, Result.NONE),
  SET_FOR_LOGIC("setForLogic", 3, Result.NONE),
  TEST("test", 1, Result.INT),
  FORMULA("formula", 4, Result.INT),
  PROCEDURE("procedure", 3, Result.NONE),
  PEEK("peek", 2, Result.INT),
  READ_CODE("readCode", 2, Result.INT),
  KEEPS_OLD_BYTES("keepsOldBytes", 0, Result.INT),
  DELAY("delay", 1, Result.NONE),
  WAIT_FOR_FPU("waitForFpu", 2, Result.NONE),

  FETCH("fetch", 1, Result.LONG),
  CHECK_PAGE("checkPage", 1, Result.LONG),
  LOAD("load", 2, Result.LONG),
  TRY_READ("tryRead", 3, Result.INT),
  FINISH_LOAD("finishLoad", 4, Result.LONG),
  STORE("store", 3, Result.LONG),
  STORE_DIRECTLY("storeDirectly", 8, Result.LONG),
  PERFORM("perform", 3, Result.LONG),
  LEAVE_BEFORE("leaveBefore", 1, Result.NONE),
  FINISH_BLOCK("finishBlock", 4, Result.INT),
  JUMP("jump", 1, Result.NONE),
  LEAVE_AT("leaveAt", 2, Result.NONE);

  final String importName;

  /** All are 32-bit integers. */
  final int parameters;

  final Result result;

  Call(String importName, int parameters, Result result) {
    this.importName = importName;
    this.parameters = parameters;
    this.result = result;
  }

  enum Result {
    NONE,
    INT,
    LONG
  }
}
