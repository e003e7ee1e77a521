package lending.report

import java.time.LocalDate
import lending.model.Book
import lending.model.Item
import lending.service.Desk
import lending.service.Loan

fun interface Outbox {
    fun send(to: String, body: String)
}

fun Item.citation(): String = when (this) {
    is Book -> "${authors.joinToString(" and ")}: $title"
    else -> title
}

class Reminders(private val desk: Desk, private val outbox: Outbox, private val frontDesk: String) {
    private val sent = mutableSetOf<Pair<Long, LocalDate>>()

    private fun letter(loans: List<Loan>, today: LocalDate) = buildString {
        appendLine("These are overdue:")
        for (loan in loans) {
            appendLine("  ${loan.item.citation()} (${loan.daysLate(today)} days)")
        }
    }

    fun run(today: LocalDate): Int {
        var count = 0
        for ((member, loans) in desk.overdue().groupBy { it.member }) {
            if (!sent.add(member.number() to today)) continue
            try {
                val address = loans.first().member.email ?: frontDesk
                outbox.send(address, letter(loans, today))
                count++
            } catch (failure: IllegalStateException) {
                sent -= member.number() to today
            }
        }
        return count
    }
}
