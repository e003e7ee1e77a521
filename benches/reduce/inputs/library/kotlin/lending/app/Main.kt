package lending.app

import java.time.LocalDate
import lending.model.Book
import lending.model.Member
import lending.report.Reminders
import lending.report.shelfList
import lending.service.Answer
import lending.service.Desk
import lending.service.Tier

fun main() {
    var today = LocalDate.of(2024, 3, 1)
    val desk = Desk { today }
    desk.items.save(Book("b-1", "Tides", 320, "Anonymous")).shelf = "3F"
    desk.members.save(Member(7, Tier.ADULT)).email = "reader@example.org"
    when (val answer = desk.borrow("b-1", 7)) {
        is Answer.Granted -> println("due on ${answer.loan.due}")
        is Answer.Queued -> println("number ${answer.position} in the queue")
        is Answer.Refused -> println(answer.reason)
    }
    today = today.plusMonths(2)
    Reminders(desk, { to, body -> println("$to\n$body") }, "desk@example.org").run(today)
    println(shelfList(desk.items))
}
