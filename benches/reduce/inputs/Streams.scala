package sensors

import scala.annotation.tailrec
import scala.collection.mutable

enum Measure(val symbol: String) {
  case Celsius extends Measure("C")
  case Percent extends Measure("%")
  case Pascal extends Measure("Pa")
}

final case class Reading(sensor: String, second: Long, value: Double, measure: Measure) {
  def shifted(by: Double): Reading = copy(value = value + by)

  override def toString: String = f"$sensor@$second: $value%.1f${measure.symbol}"
}

trait Monoid[A] {
  def empty: A
  def combine(left: A, right: A): A
}

final case class Summary(count: Int, sum: Double, low: Double, high: Double) {
  def mean: Option[Double] = if (count == 0) None else Some(sum / count)
}

object Summary {
  def of(value: Double): Summary = Summary(1, value, value, value)

  given Monoid[Summary] with {
    def empty: Summary = Summary(0, 0, Double.PositiveInfinity, Double.NegativeInfinity)

    def combine(left: Summary, right: Summary): Summary =
      Summary(left.count + right.count, left.sum + right.sum, left.low.min(right.low), left.high.max(right.high))
  }
}

/** A lazy sequence that may be read more than once. */
sealed trait Flow[+A] {
  import Flow.{Halt, More}

  def map[B](change: A => B): Flow[B] = this match {
    case More(head, tail) => More(change(head), () => tail().map(change))
    case Halt => Halt
  }

  def filter(keep: A => Boolean): Flow[A] = this match {
    case More(head, tail) if keep(head) => More(head, () => tail().filter(keep))
    case More(_, tail) => tail().filter(keep)
    case Halt => Halt
  }

  def scan[S](state: S)(step: (S, A) => S): Flow[S] = this match {
    case More(head, tail) =>
      val next = step(state, head)
      More(next, () => tail().scan(next)(step))
    case Halt => Halt
  }

  @tailrec
  final def fold[S](state: S)(step: (S, A) => S): S = this match {
    case More(head, tail) => tail().fold(step(state, head))(step)
    case Halt => state
  }

  def total[B](measure: A => B)(using monoid: Monoid[B]): B =
    fold(monoid.empty)((sum, item) => monoid.combine(sum, measure(item)))

  def toList: List[A] = fold(List.empty[A])((list, item) => item :: list).reverse
}

object Flow {
  final case class More[+A](head: A, tail: () => Flow[A]) extends Flow[A]
  case object Halt extends Flow[Nothing]

  def from[A](items: Seq[A]): Flow[A] =
    items.headOption.fold[Flow[A]](Halt)(head => More(head, () => from(items.tail)))
}

trait Versioned {
  def version: Int
}

/** A value with the number of times that it has been replaced. */
class Cell[T](val content: T, val version: Int = 0) extends Versioned {
  def replaced(by: T): Cell[T] = new Cell(by, version + 1)

  def isNewerThan(other: Versioned): Boolean = version > other.version
}

class Calibration(offsets: Map[String, Double]) {
  private val unknown = mutable.SortedSet.empty[String]

  def apply(reading: Reading): Reading = offsets.get(reading.sensor) match {
    case Some(offset) => reading.shifted(offset)
    case None =>
      unknown += reading.sensor
      reading
  }

  def uncalibrated: List[String] = unknown.toList
}

sealed abstract class Alert(val severity: Int)
final case class OutOfRange(reading: Reading, limit: Double) extends Alert(2)
final case class Silent(sensor: String, seconds: Long) extends Alert(1)

class Monitor(limits: Map[Measure, (Double, Double)], patience: Long) {
  private val lastSeen = mutable.Map.empty[String, Long]

  def check(reading: Reading): List[Alert] = {
    val gap = lastSeen.put(reading.sensor, reading.second).map(reading.second - _)
    val silence = gap.filter(_ > patience).map(Silent(reading.sensor, _))
    val range = limits.get(reading.measure).collect {
      case (low, _) if reading.value < low => OutOfRange(reading, low)
      case (_, high) if reading.value > high => OutOfRange(reading, high)
    }
    (silence.toList ++ range.toList).sortBy(alert => -alert.severity)
  }
}

class Dashboard(title: String) {
  private val panels = mutable.LinkedHashMap.empty[String, Versioned]
  private val log = mutable.ArrayBuffer.empty[String]
  private var frozen = false

  def freeze(): Unit = {
    frozen = true
  }

  def show(name: String, value: Any, snapshot: Boolean): Boolean = {
    if (frozen) {
      log += s"ignored $name"
      false
    } else {
      val previous = panels.get(name).map(_.version).getOrElse(-1)
      for (attempt <- 0 until 2 if !panels.contains(name)) {
        // A snapshot goes through a cell of its own, so that later edits leave it alone.
        val panel = new Cell(if (snapshot) new Cell(value, attempt).content else value, previous + 1)
        panels(name) = panel
        log += s"$name is at version ${panel.version}"
      }
      true
    }
  }

  def render: String = {
    val lines = for ((name, panel) <- panels) yield s"  $name (v${panel.version})"
    (title +: lines.toSeq).mkString("\n")
  }
}

object Csv {
  def parse(line: String): Either[String, Reading] = line.split(',').map(_.trim).toList match {
    case sensor :: second :: value :: symbol :: Nil =>
      for {
        at <- second.toLongOption.toRight(s"bad time $second")
        number <- value.toDoubleOption.toRight(s"bad value $value")
        measure <- Measure.values.find(_.symbol == symbol).toRight(s"bad unit $symbol")
      } yield Reading(sensor, at, number, measure)
    case fields => Left(s"${fields.size} fields")
  }
}

object Station {
  def smoothed(readings: Flow[Reading], weight: Double): Flow[Double] =
    readings.map(_.value).scan(Double.NaN) { (average, value) =>
      if (average.isNaN) value else average + weight * (value - average)
    }

  def describe(alert: Alert): String = alert match {
    case OutOfRange(reading, limit) => s"$reading is beyond $limit"
    case Silent(sensor, seconds) => s"$sensor said nothing for $seconds s"
  }

  def main(arguments: Array[String]): Unit = {
    val lines = Seq("roof, 0, 21.5, C", "roof, 900, 48.0, C", "cellar, 5, 71, %", "broken")
    val (problems, parsed) = lines.partitionMap(Csv.parse)
    problems.foreach(problem => Console.err.println(problem))

    val calibrate = new Calibration(Map("roof" -> -0.4))
    val readings = Flow.from(parsed).map(calibrate.apply)
    val monitor = new Monitor(Map(Measure.Celsius -> (-20.0, 45.0)), patience = 600)
    readings.toList.flatMap(monitor.check).map(describe).foreach(println)

    val warm = readings.filter(_.measure == Measure.Celsius)
    val dashboard = new Dashboard("Station")
    dashboard.show("mean", warm.total(reading => Summary.of(reading.value)).mean, snapshot = true)
    dashboard.show("trend", smoothed(warm, 0.3).toList, snapshot = false)
    dashboard.freeze()
    println(dashboard.render)
    if (calibrate.uncalibrated.nonEmpty) {
      println(calibrate.uncalibrated.mkString("no offset for ", ", ", ""))
    }
  }
}

extension (summary: Summary) {
  def width: Double = summary.high - summary.low

  def contains(value: Double): Boolean = summary.low <= value && value <= summary.high
}
