package lending.model;

import java.util.Objects;

/** Anything that the library lends. */
public abstract class Item implements Comparable<Item> {
    private final String barcode;
    private final String title;
    private String shelf;

    protected Item(String barcode, String title) {
        this.barcode = Objects.requireNonNull(barcode);
        this.title = title;
    }

    public String getBarcode() {
        return barcode;
    }

    public String getTitle() {
        return title;
    }

    public String getShelf() {
        return shelf;
    }

    public void setShelf(String shelf) {
        this.shelf = shelf;
    }

    public abstract int loanDays();

    @Override
    public int compareTo(Item other) {
        return title.compareToIgnoreCase(other.title);
    }
}
