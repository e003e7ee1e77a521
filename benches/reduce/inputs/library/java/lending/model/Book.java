package lending.model;

import java.util.List;

public class Book extends Item {
    private final List<String> authors;
    private final int pages;

    public Book(String barcode, String title, int pages, String... authors) {
        super(barcode, title);
        this.pages = pages;
        this.authors = List.of(authors);
    }

    public List<String> getAuthors() {
        return authors;
    }

    @Override
    public int loanDays() {
        return pages > 600 ? 42 : 21;
    }
}
