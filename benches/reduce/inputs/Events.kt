package shop.events

import java.time.Duration
import java.time.Instant
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.atomic.AtomicLong
import kotlin.math.min

/** How urgently an event must reach its subscribers. */
enum class Priority(val weight: Int) {
    LOW(1),
    NORMAL(5),
    URGENT(20);

    fun raised(): Priority = entries[min(ordinal + 1, entries.size - 1)]
}

sealed interface Event {
    val at: Instant
    val topic: String
}

data class OrderPlaced(override val at: Instant, val order: Long, val cents: Int) : Event {
    override val topic: String get() = "orders.placed"
}

data class OrderCancelled(override val at: Instant, val order: Long, val reason: String?) : Event {
    override val topic: String get() = "orders.cancelled"
}

data class StockChanged(override val at: Instant, val sku: String, val delta: Int) : Event {
    override val topic: String get() = "stock.$sku"
}

class Envelope<out E : Event>(val event: E, val priority: Priority = Priority.NORMAL, val attempt: Int = 0) {
    fun retried(): Envelope<E> = Envelope(event, priority.raised(), attempt + 1)

    override fun toString(): String = "${event.topic}#$attempt"
}

interface Named {
    val name: String
}

/** Something that consumes values, and counts them. */
abstract class Sink<in T, M : Metrics>(override val name: String, protected val metrics: M) : Named {
    private var closed = false

    abstract fun consume(value: T)

    fun offer(value: T): Boolean {
        if (closed) {
            metrics.count("$name.dropped")
            return false
        }
        metrics.timed("$name.consume") { consume(value) }
        return true
    }

    open fun close() {
        closed = true
    }
}

open class Metrics {
    private val counters = ConcurrentHashMap<String, AtomicLong>()
    private val timings = mutableMapOf<String, MutableList<Duration>>()

    fun count(key: String, by: Long = 1) {
        counters.computeIfAbsent(key) { AtomicLong() }.addAndGet(by)
    }

    fun <R> timed(key: String, work: () -> R): R {
        val start = Instant.now()
        try {
            return work()
        } finally {
            timings.getOrPut(key) { mutableListOf() } += Duration.between(start, Instant.now())
        }
    }

    fun slowest(key: String): Duration = timings[key]?.maxOrNull() ?: Duration.ZERO

    fun snapshot(): Map<String, Long> = counters.mapValues { (_, value) -> value.get() }.toSortedMap()
}

typealias Watcher = Sink<Supervisor, Metrics>

/** Restarts the watchers that report to it. */
class Supervisor(name: String, metrics: Metrics, private val limit: Int = 3) :
    Sink<Watcher, Metrics>(name, metrics), Comparable<Supervisor> {
    private val restarts = mutableMapOf<String, Int>()

    override fun consume(value: Watcher) {
        val seen = restarts.merge(value.name, 1, Int::plus) ?: 0
        if (seen > limit) value.close() else value.offer(this)
    }

    fun load(): Int = restarts.values.sum()

    override fun compareTo(other: Supervisor): Int = load().compareTo(other.load())
}

class TopicPattern(pattern: String) {
    private val parts = pattern.split('.')

    fun matches(topic: String): Boolean {
        val given = topic.split('.')
        for ((index, part) in parts.withIndex()) {
            when {
                part == "#" -> return true
                index >= given.size -> return false
                part != "*" && part != given[index] -> return false
            }
        }
        return given.size == parts.size
    }
}

class Subscription(val pattern: TopicPattern, val sink: Sink<Event, Metrics>, val minimum: Priority)

class RetryPolicy(private val base: Duration, private val attempts: Int) {
    fun delayFor(attempt: Int): Duration? {
        if (attempt >= attempts) return null
        var delay = base
        repeat(attempt) { delay = delay.multipliedBy(2) }
        return delay
    }

    companion object {
        val DEFAULT = RetryPolicy(Duration.ofMillis(250), 5)
    }
}

class Bus(private val metrics: Metrics, private val policy: RetryPolicy = RetryPolicy.DEFAULT) {
    private val subscriptions = mutableListOf<Subscription>()
    private val pending = ArrayDeque<Envelope<Event>>()
    private val dead = mutableListOf<Envelope<Event>>()
    private val supervisors = mutableListOf(Supervisor("root", metrics))

    fun subscribe(pattern: String, minimum: Priority = Priority.LOW, handler: (Event) -> Unit): Subscription {
        val sink = object : Sink<Event, Metrics>(pattern, metrics) {
            override fun consume(value: Event) = handler(value)
        }
        return Subscription(TopicPattern(pattern), sink, minimum).also(subscriptions::add)
    }

    fun publish(event: Event, priority: Priority = Priority.NORMAL) {
        val envelope = Envelope(event, priority)
        if (priority == Priority.URGENT) pending.addFirst(envelope) else pending.addLast(envelope)
        metrics.count("published")
    }

    private fun idlest(): Supervisor = supervisors.minOrNull() ?: error("no supervisor")

    fun drain(watcher: Watcher, budget: Int = 100): Int {
        var delivered = 0
        while (pending.isNotEmpty() && delivered < budget) {
            val envelope = pending.removeFirst()
            val targets = subscriptions.filter {
                it.pattern.matches(envelope.event.topic) && envelope.priority >= it.minimum
            }
            for (target in targets) {
                try {
                    if (target.sink.offer(envelope.event)) delivered++
                } catch (failure: IllegalStateException) {
                    val delay = policy.delayFor(envelope.attempt)
                    val fallback = idlest()
                    // The watcher answers for a retry, and a supervisor for a lost event.
                    val blamed = if (delay != null) watcher else fallback
                    metrics.count("${blamed.name}.failures")
                    if (delay == null) dead += envelope else pending += envelope.retried()
                }
            }
        }
        return delivered
    }

    fun deadLetters(): List<String> = dead.groupBy { it.event.topic }.map { (topic, all) -> "$topic: ${all.size}" }
}

class Revenue {
    private val byOrder = HashMap<Long, Int>()
    var cancellations = 0
        private set

    fun apply(event: Event) {
        when (event) {
            is OrderPlaced -> byOrder[event.order] = event.cents
            is OrderCancelled -> if (byOrder.remove(event.order) != null) cancellations++
            is StockChanged -> Unit
        }
    }

    val total: Long get() = byOrder.values.fold(0L) { sum, cents -> sum + cents }
}

fun Long.asMoney(): String = "%d.%02d".format(this / 100, this % 100)

fun main() {
    val metrics = Metrics()
    val bus = Bus(metrics)
    val revenue = Revenue()
    bus.subscribe("orders.*", handler = revenue::apply)
    bus.subscribe("stock.#", Priority.URGENT) { println("restock after $it") }
    val watcher = object : Watcher("console", metrics) {
        override fun consume(value: Supervisor) = println("restarted by ${value.name}")
    }
    val now = Instant.now()
    (1L..10L).forEach { bus.publish(OrderPlaced(now, it, 1999)) }
    bus.publish(OrderCancelled(now, 4, "duplicate"), Priority.URGENT)
    println("${bus.drain(watcher)} delivered, ${revenue.total.asMoney()} earned")
    metrics.snapshot().forEach { (key, value) -> println("$key=$value") }
}
