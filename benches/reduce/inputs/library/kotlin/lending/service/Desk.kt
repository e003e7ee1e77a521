package lending.service

import java.time.LocalDate
import lending.model.Item
import lending.model.Member
import lending.model.Repository

class Desk(private val today: () -> LocalDate) {
    val items = Repository<String, Item> { it.barcode }
    val members = Repository<Long, Member> { it.number() }
    private val loans = mutableMapOf<String, Loan>()
    private val holds = mutableMapOf<String, ArrayDeque<Member>>()

    fun borrow(barcode: String, number: Long): Answer {
        val item = items.find(barcode) ?: return Answer.Refused("unknown item")
        val member = members.find(number) ?: return Answer.Refused("unknown member")
        if (member.owedCents > 1000) return Answer.Refused("fines are due")
        if (loansOf(member).size >= member.tier.limit) return Answer.Refused("too many loans")
        if (barcode in loans) {
            val queue = holds.getOrPut(barcode) { ArrayDeque() }
            if (member !in queue) queue += member
            return Answer.Queued(queue.indexOf(member) + 1)
        }
        val loan = Loan(item, member, today())
        loans[barcode] = loan
        return Answer.Granted(loan)
    }

    fun renew(barcode: String): Answer {
        val loan = loans[barcode] ?: return Answer.Refused("not on loan")
        return when {
            loan.renewals >= 2 -> Answer.Refused("renewed twice")
            !holds[barcode].isNullOrEmpty() -> Answer.Refused("someone is waiting")
            else -> Answer.Granted(loan.copy(renewals = loan.renewals + 1).also { loans[barcode] = it })
        }
    }

    fun giveBack(barcode: String): Member? {
        val loan = loans.remove(barcode) ?: return null
        loan.member.charge(loan.daysLate(today()) * loan.member.tier.centsPerDay)
        return holds[barcode]?.removeFirstOrNull()
    }

    fun loansOf(member: Member): List<Loan> = loans.values.filter { it.member === member }

    fun overdue(): List<Loan> = loans.values.filter { it.daysLate(today()) > 0 }.sortedBy { it.due }
}
