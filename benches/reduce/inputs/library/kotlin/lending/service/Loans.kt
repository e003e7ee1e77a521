package lending.service

import java.time.LocalDate
import java.time.temporal.ChronoUnit
import lending.model.Item
import lending.model.Member

enum class Tier(val limit: Int, val centsPerDay: Int) { CHILD(3, 0), ADULT(10, 25), STAFF(30, 5) }

data class Loan(val item: Item, val member: Member, val start: LocalDate, val renewals: Int = 0) {
    val due: LocalDate get() = start.plusDays(item.loanDays().toLong() * (renewals + 1))

    fun daysLate(today: LocalDate): Int = ChronoUnit.DAYS.between(due, today).toInt().coerceAtLeast(0)
}

sealed interface Answer {
    data class Granted(val loan: Loan) : Answer
    data class Refused(val reason: String) : Answer
    data class Queued(val position: Int) : Answer
}
