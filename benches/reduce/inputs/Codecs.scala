package wire

import scala.collection.immutable.ListMap

sealed trait Json
case object JsonNull extends Json
final case class JsonBool(value: Boolean) extends Json
final case class JsonNumber(value: BigDecimal) extends Json
final case class JsonText(value: String) extends Json
final case class JsonArray(items: Vector[Json]) extends Json
final case class JsonObject(fields: ListMap[String, Json]) extends Json

final case class Problem(path: List[String], expected: String) {
  def within(step: String): Problem = copy(path = step :: path)

  def message: String = s"expected $expected at /${path.mkString("/")}"
}

type Decoded[A] = Either[Problem, A]

trait Codec[A] { self =>
  def write(value: A): Json
  def read(json: Json): Decoded[A]

  def bimap[B](to: A => B, from: B => A): Codec[B] = new Codec[B] {
    def write(value: B): Json = self.write(from(value))
    def read(json: Json): Decoded[B] = self.read(json).map(to)
  }
}

object Codec {
  def apply[A](using codec: Codec[A]): Codec[A] = codec

  private def simple[A](name: String, wrap: A => Json)(unwrap: PartialFunction[Json, A]): Codec[A] =
    new Codec[A] {
      def write(value: A): Json = wrap(value)
      def read(json: Json): Decoded[A] = unwrap.lift(json).toRight(Problem(Nil, name))
    }

  given text: Codec[String] = simple[String]("a string", JsonText(_)) { case JsonText(value) => value }

  given flag: Codec[Boolean] = simple[Boolean]("a boolean", JsonBool(_)) { case JsonBool(value) => value }

  given whole: Codec[Int] = simple[Int]("an integer", value => JsonNumber(value)) {
    case JsonNumber(value) if value.isValidInt => value.toInt
  }

  given optional[A](using inner: Codec[A]): Codec[Option[A]] with {
    def write(value: Option[A]): Json = value.fold[Json](JsonNull)(inner.write)

    def read(json: Json): Decoded[Option[A]] =
      if (json == JsonNull) Right(None) else inner.read(json).map(Some(_))
  }

  given list[A](using inner: Codec[A]): Codec[List[A]] with {
    def write(value: List[A]): Json = JsonArray(value.map(inner.write).toVector)

    def read(json: Json): Decoded[List[A]] = json match {
      case JsonArray(items) =>
        items.zipWithIndex.foldRight[Decoded[List[A]]](Right(Nil)) { case ((item, index), rest) =>
          for {
            head <- inner.read(item).left.map(_.within(index.toString))
            tail <- rest
          } yield head :: tail
        }
      case _ => Left(Problem(Nil, "an array"))
    }
  }
}

object Printer {
  private def quote(text: String): String = text.flatMap {
    case '"' => "\\\""
    case '\\' => "\\\\"
    case '\n' => "\\n"
    case other => other.toString
  }.mkString("\"", "", "\"")

  def compact(json: Json): String = json match {
    case JsonNull => "null"
    case JsonBool(value) => value.toString
    case JsonNumber(value) => value.toString
    case JsonText(value) => quote(value)
    case JsonArray(items) => items.map(compact).mkString("[", ",", "]")
    case JsonObject(fields) =>
      fields.map((name, value) => s"${quote(name)}:${compact(value)}").mkString("{", ",", "}")
  }
}

class Reader(input: String) {
  private var at = 0

  private def fail(expected: String): Nothing =
    throw new IllegalArgumentException(s"expected $expected at offset $at")

  private def peek: Char = {
    while (at < input.length && input(at).isWhitespace) at += 1
    if (at < input.length) input(at) else fail("more")
  }

  private def eat(word: String): Boolean = {
    val found = peek == word.head && input.startsWith(word, at)
    if (found) at += word.length
    found
  }

  private def string(): String = {
    if (!eat("\"")) fail("a quote")
    val out = new StringBuilder
    while (input(at) != '"') {
      if (input(at) == '\\') at += 1
      out += input(at)
      at += 1
    }
    at += 1
    out.result()
  }

  private def separated[A](close: String)(item: => A): Vector[A] = {
    var items = Vector.empty[A]
    if (!eat(close)) {
      var more = true
      while (more) {
        items = items :+ item
        if (eat(close)) {
          if (items.sizeIs < 10000) return items
          fail("fewer items")
        }
        more = eat(",")
      }
      fail(close)
    }
    items
  }

  def value(): Json = peek match {
    case '"' => JsonText(string())
    case '[' =>
      at += 1
      JsonArray(separated("]")(value()))
    case '{' =>
      at += 1
      val fields = separated("}") {
        val name = string()
        if (!eat(":")) fail("a colon")
        name -> value()
      }
      JsonObject(ListMap.from(fields))
    case _ if eat("null") => JsonNull
    case _ if eat("true") => JsonBool(true)
    case _ if eat("false") => JsonBool(false)
    case _ =>
      val digits = input.drop(at).takeWhile(char => char.isDigit || "+-.eE".contains(char))
      at += digits.length
      if (digits.isEmpty) fail("a value") else JsonNumber(BigDecimal(digits))
  }
}

extension (json: Json) {
  def field[A: Codec](name: String): Decoded[A] = json match {
    case JsonObject(fields) => Codec[A].read(fields.getOrElse(name, JsonNull)).left.map(_.within(name))
    case _ => Left(Problem(Nil, "an object"))
  }
}

final case class Port(number: Int)

object Port {
  given Codec[Port] = Codec[Int].bimap(Port(_), _.number)
}

final case class Service(name: String, ports: List[Port], public: Option[Boolean])

object Service {
  given Codec[Service] with {
    def write(value: Service): Json = JsonObject(
      ListMap(
        "name" -> Codec[String].write(value.name),
        "ports" -> Codec[List[Port]].write(value.ports),
        "public" -> Codec[Option[Boolean]].write(value.public)
      )
    )

    def read(json: Json): Decoded[Service] =
      for {
        name <- json.field[String]("name")
        ports <- json.field[List[Port]]("ports")
        public <- json.field[Option[Boolean]]("public")
      } yield Service(name, ports, public)
  }
}

object Demo {
  def main(arguments: Array[String]): Unit = {
    val json = new Reader("""{"name": "cache", "ports": [6379, 16379]}""").value()
    Codec[Service].read(json) match {
      case Right(service) => println(Printer.compact(Codec[Service].write(service)))
      case Left(problem) => println(problem.message)
    }
  }
}
