package stack

import scala.collection.mutable
import scala.util.control.NonFatal

enum Value:
  case Num(value: Long)
  case Text(value: String)
  case Flag(value: Boolean)

  def show: String = this match
    case Num(value) => value.toString
    case Text(value) => s"'$value'"
    case Flag(value) => if value then "yes" else "no"

enum Op:
  case Push(value: Value)
  case Load(slot: Int)
  case Store(slot: Int)
  case Jump(target: Int)
  case JumpUnless(target: Int)
  case Add, Multiply, Divide, Less, Print, Drop

final case class Trap(reason: String, at: Int) extends RuntimeException(s"$reason at $at")

enum Term:
  case Const(value: Value)
  case Name(name: String)
  case Apply(op: Op, left: Term, right: Term)

enum Statement:
  case Let(name: String, value: Term)
  case Say(value: Term)
  case Loop(condition: Term, body: List[Statement])
  case Branch(condition: Term, yes: List[Statement], no: List[Statement])

/** Turns statements into operations. */
class Assembler:
  private val code = mutable.ArrayBuffer.empty[Op]
  private val slots = mutable.LinkedHashMap.empty[String, Int]

  private def slot(name: String): Int = slots.getOrElseUpdate(name, slots.size)

  private def hole(): Int =
    code += Op.Drop
    code.size - 1

  private def term(value: Term): Unit = value match
    case Term.Const(constant) => code += Op.Push(constant)
    case Term.Name(name) =>
      require(slots.contains(name), s"$name is not defined")
      code += Op.Load(slot(name))
    case Term.Apply(op, left, right) =>
      term(left)
      term(right)
      code += op

  def statement(next: Statement): Unit = next match
    case Statement.Let(name, value) =>
      term(value)
      code += Op.Store(slot(name))
    case Statement.Say(value) =>
      term(value)
      code += Op.Print
    case Statement.Loop(condition, body) =>
      val top = code.size
      term(condition)
      val exit = hole()
      body.foreach(statement)
      code += Op.Jump(top)
      code(exit) = Op.JumpUnless(code.size)
    case Statement.Branch(condition, yes, no) =>
      term(condition)
      val skip = hole()
      yes.foreach(statement)
      val exit = hole()
      code(skip) = Op.JumpUnless(code.size)
      no.foreach(statement)
      code(exit) = Op.Jump(code.size)

  def result: Vector[Op] = code.toVector

object Folding:
  def apply(term: Term): Term = term match
    case Term.Apply(op, left, right) =>
      (op, apply(left), apply(right)) match
        case (Op.Add, Term.Const(Value.Num(a)), Term.Const(Value.Num(b))) => Term.Const(Value.Num(a + b))
        case (Op.Multiply, Term.Const(Value.Num(1)), other) => other
        case (_, newLeft, newRight) => Term.Apply(op, newLeft, newRight)
    case other => other

trait Output:
  def line(text: String): Unit

class Recorder extends Output:
  val lines = mutable.ListBuffer.empty[String]

  def line(text: String): Unit = lines += text

class Machine(code: Vector[Op], fuel: Int)(using output: Output):
  private var stack = List.empty[Value]
  private val memory = mutable.Map.empty[Int, Value]
  private var counter = 0

  private def pop(): Value = stack match
    case top :: rest =>
      stack = rest
      top
    case Nil => throw Trap("an empty stack", counter)

  private def push(value: Value): Unit =
    stack = value :: stack

  private def number(): Long = pop() match
    case Value.Num(value) => value
    case other => throw Trap(s"${other.show} is no number", counter)

  private def arithmetic(combine: (Long, Long) => Value): Unit =
    val right = number()
    val left = number()
    push(combine(left, right))

  private def step(op: Op): Unit =
    counter += 1
    op match
      case Op.Push(value) => push(value)
      case Op.Load(slot) => push(memory(slot))
      case Op.Store(slot) => memory(slot) = pop()
      case Op.Jump(target) => counter = target
      case Op.JumpUnless(target) =>
        if pop() != Value.Flag(true) then counter = target
      case Op.Add => arithmetic((a, b) => Value.Num(a + b))
      case Op.Multiply => arithmetic((a, b) => Value.Num(a * b))
      case Op.Divide => arithmetic((a, b) => Value.Num(a / b))
      case Op.Less => arithmetic((a, b) => Value.Flag(a < b))
      case Op.Print => output.line(pop().show)
      case Op.Drop => pop()

  def run(): Either[String, Int] =
    var used = 0
    var failure = Option.empty[String]
    while counter < code.size && failure.isEmpty do
      if used >= fuel then
        failure = Some("out of fuel")
      else
        try
          step(code(counter))
          used += 1
        catch
          case _: ArithmeticException =>
            push(Value.Num(0))
          case Trap(reason, at) if at > 0 =>
            output.line(s"trapped: $reason")
            failure = Some(reason)
    failure.toLeft(used)

object Listing:
  private def targets(code: Seq[Op]): Set[Int] =
    code.collect {
      case Op.Jump(target) => target
      case Op.JumpUnless(target) => target
    }.toSet

  def apply(code: Seq[Op]): String =
    val labelled = targets(code)
    val lines =
      for (op, index) <- code.zipWithIndex
      yield
        val label = if labelled(index) then s"L$index:" else ""
        f"$label%-6s$op"
    lines.mkString("\n")

extension (left: Term)
  def +(right: Term): Term = Term.Apply(Op.Add, left, right)
  def *(right: Term): Term = Term.Apply(Op.Multiply, left, right)
  def <(right: Term): Term = Term.Apply(Op.Less, left, right)

def num(value: Long): Term = Term.Const(Value.Num(value))

@main def factorials(): Unit =
  val (n, product) = (Term.Name("n"), Term.Name("product"))
  val program = List(
    Statement.Let("n", num(1)),
    Statement.Let("product", Folding(num(1) * num(1))),
    Statement.Loop(
      n < num(10),
      List(
        Statement.Let("product", product * n),
        Statement.Say(product),
        Statement.Let("n", n + num(1))
      )
    )
  )
  val assembler = Assembler()
  program.foreach(assembler.statement)
  println(Listing(assembler.result))
  given recorder: Recorder = Recorder()
  Machine(assembler.result, fuel = 1000).run() match
    case Right(used) => println(s"${recorder.lines.mkString(" ")} in $used steps")
    case Left(reason) => println(reason)
