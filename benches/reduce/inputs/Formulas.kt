package sheets.formula

import kotlin.math.abs
import kotlin.math.pow
import kotlin.properties.Delegates

data class Address(val column: Int, val row: Int) : Comparable<Address> {
    override fun compareTo(other: Address) = compareValuesBy(this, other, { it.row }, { it.column })

    operator fun rangeTo(end: Address): List<Address> =
        (row..end.row).flatMap { r -> (column..end.column).map { c -> Address(c, r) } }

    override fun toString() = "${'A' + column}${row + 1}"

    companion object {
        private val FORM = Regex("([A-Z])([0-9]+)")

        fun parse(text: String): Address? {
            val (letter, digits) = FORM.matchEntire(text)?.destructured ?: return null
            return Address(letter[0] - 'A', digits.toInt() - 1)
        }
    }
}

class FormulaError(message: String, val offset: Int = -1) : RuntimeException(message)

sealed class Token(val offset: Int) {
    class Number(val value: Double, offset: Int) : Token(offset)
    class Word(val text: String, offset: Int) : Token(offset)
    class Sign(val char: Char, offset: Int) : Token(offset)
    class End(offset: Int) : Token(offset)
}

class Lexer(private val text: String) : Iterator<Token> {
    private var at = 0
    private var finished = false

    override fun hasNext() = !finished

    private inline fun takeWhile(test: (Char) -> Boolean): String {
        val start = at
        while (at < text.length && test(text[at])) at++
        return text.substring(start, at)
    }

    override fun next(): Token {
        takeWhile { it == ' ' }
        val start = at
        val first = text.getOrNull(at)
        return when {
            first == null -> Token.End(start).also { finished = true }
            first.isDigit() -> Token.Number(takeWhile { it.isDigit() || it == '.' }.toDouble(), start)
            first.isLetter() -> Token.Word(takeWhile(Char::isLetterOrDigit).uppercase(), start)
            first in "+-*/^(),:" -> Token.Sign(text[at++], start)
            else -> throw FormulaError("unexpected '$first'", start)
        }
    }
}

sealed interface Expr
data class Literal(val value: Double) : Expr
data class Reference(val address: Address) : Expr
data class Area(val from: Address, val to: Address) : Expr
data class Binary(val operator: Char, val left: Expr, val right: Expr) : Expr
data class Call(val function: String, val arguments: List<Expr>) : Expr

/** A precedence-climbing parser. */
class Parser(source: String) {
    private val lexer = Lexer(source)
    private var current = lexer.next()

    private fun advance(): Token = current.also { if (lexer.hasNext()) current = lexer.next() }

    private fun accept(char: Char): Boolean {
        val token = current
        return (token is Token.Sign && token.char == char).also { if (it) advance() }
    }

    private fun expect(char: Char) {
        if (!accept(char)) throw FormulaError("expected '$char'", current.offset)
    }

    private fun precedence(char: Char) = when (char) {
        '+', '-' -> 1
        '*', '/' -> 2
        '^' -> 3
        else -> 0
    }

    fun expression(minimum: Int = 1): Expr {
        var left = primary()
        while (true) {
            val sign = current as? Token.Sign ?: return left
            val level = precedence(sign.char)
            if (level < minimum) return left
            advance()
            left = Binary(sign.char, left, expression(if (sign.char == '^') level else level + 1))
        }
    }

    private fun primary(): Expr = when (val token = advance()) {
        is Token.Number -> Literal(token.value)
        is Token.Word -> word(token)
        is Token.Sign -> when (token.char) {
            '-' -> Binary('-', Literal(0.0), primary())
            '(' -> expression().also { expect(')') }
            else -> throw FormulaError("misplaced '${token.char}'", token.offset)
        }
        is Token.End -> throw FormulaError("the formula ends early", token.offset)
    }

    private fun word(token: Token.Word): Expr {
        if (accept('(')) {
            val arguments = buildList {
                do add(expression()) while (accept(','))
            }
            expect(')')
            return Call(token.text, arguments)
        }
        val from = Address.parse(token.text) ?: throw FormulaError("no such cell", token.offset)
        if (!accept(':')) return Reference(from)
        val to = (advance() as? Token.Word)?.let { Address.parse(it.text) }
        return Area(from, to ?: throw FormulaError("a broken range", token.offset))
    }
}

fun Expr.inputs(): Set<Address> = when (this) {
    is Literal -> emptySet()
    is Reference -> setOf(address)
    is Area -> (from..to).toSet()
    is Binary -> left.inputs() + right.inputs()
    is Call -> arguments.flatMapTo(mutableSetOf()) { it.inputs() }
}

class Sheet(title: String) {
    private val formulas = sortedMapOf<Address, Expr>()
    private val values = HashMap<Address, Double>()
    val history = mutableListOf<String>()

    var title: String by Delegates.observable(title) { _, old, new -> history += "renamed $old to $new" }

    private val functions: Map<String, (List<Double>) -> Double> by lazy {
        val table = mutableMapOf<String, (List<Double>) -> Double>()
        table["SUM"] = { it.sum() }
        table["ABS"] = { abs(it.single()) }
        for (name in listOf("MEDIAN", "MIDDLE")) {
            if (name !in table) {
                table.put(name, ::median)
            }
        }
        table
    }

    private fun median(numbers: List<Double>): Double {
        val sorted = numbers.sorted()
        val middle = sorted.size / 2
        return if (sorted.size % 2 == 1) sorted[middle] else (sorted[middle - 1] + sorted[middle]) / 2
    }

    operator fun set(name: String, formula: String) {
        val address = requireNotNull(Address.parse(name)) { "bad address $name" }
        formulas[address] = Parser(formula).expression()
        invalidate(address)
        history += "$address := $formula"
    }

    private fun invalidate(address: Address) {
        if (values.remove(address) == null) return
        formulas.filterValues { address in it.inputs() }.keys.forEach(::invalidate)
    }

    fun valueOf(address: Address, visiting: Set<Address> = emptySet()): Double {
        if (address in visiting) throw FormulaError("a cycle through $address")
        return values.getOrPut(address) { formulas[address]?.let { evaluate(it, visiting + address) } ?: 0.0 }
    }

    private fun evaluate(expr: Expr, visiting: Set<Address>): Double = when (expr) {
        is Literal -> expr.value
        is Reference -> valueOf(expr.address, visiting)
        is Area -> throw FormulaError("a range is no number")
        is Binary -> {
            val (left, right) = evaluate(expr.left, visiting) to evaluate(expr.right, visiting)
            when (expr.operator) {
                '+' -> left + right
                '-' -> left - right
                '*' -> left * right
                '/' -> left / right
                else -> left.pow(right)
            }
        }
        is Call -> {
            val numbers = expr.arguments.flatMap { argument ->
                if (argument is Area) argument.inputs().map { valueOf(it, visiting) } else listOf(evaluate(argument, visiting))
            }
            functions[expr.function]?.invoke(numbers) ?: throw FormulaError("unknown ${expr.function}")
        }
    }

    fun render(): String = formulas.keys.joinToString("\n", prefix = "$title\n") { "$it\t${valueOf(it)}" }
}

fun main() {
    val sheet = Sheet("Budget")
    sheet["A1"] = "1200"
    sheet["A2"] = "A1 * 0.3"
    sheet["B1"] = "median(A1:A2) - 2 ^ 3"
    println(sheet.render())
}
