def f: Any = synchronized (((y: Any) => try () finally return)(0))
