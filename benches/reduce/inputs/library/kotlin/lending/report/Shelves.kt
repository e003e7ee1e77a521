package lending.report

import lending.model.Item
import lending.model.Repository

class Table(private vararg val headings: String) {
    private val rows = mutableListOf<List<String>>()

    fun row(vararg cells: Any?) {
        require(cells.size == headings.size) { "expected ${headings.size} cells" }
        rows += cells.map { it.toString() }
    }

    override fun toString(): String {
        val all = listOf(headings.toList()) + rows
        val widths = headings.indices.map { column -> all.maxOf { it[column].length } }
        return all.joinToString("\n") { cells -> cells.zip(widths) { cell, width -> cell.padEnd(width) }.joinToString("  ") }
    }
}

fun shelfList(items: Repository<String, Item>): Table {
    val table = Table("Shelf", "Title", "Days")
    items.where { it.shelf != null }.sorted().forEach { table.row(it.shelf, it.citation(), it.loanDays()) }
    return table
}
