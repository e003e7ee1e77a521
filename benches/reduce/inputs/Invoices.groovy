package billing

import groovy.transform.CompileStatic
import java.math.RoundingMode
import java.time.LocalDate

@CompileStatic
enum Region {
    DOMESTIC(0.20G),
    NEIGHBOURING(0.07G),
    OVERSEAS(0.00G)

    final BigDecimal taxRate

    Region(BigDecimal taxRate) {
        this.taxRate = taxRate
    }
}

/** An amount that is always rounded to cents. */
@CompileStatic
class Money implements Comparable<Money> {
    static final Money ZERO = new Money(0.0G)

    final BigDecimal amount

    Money(BigDecimal amount) {
        this.amount = amount.setScale(2, RoundingMode.HALF_EVEN)
    }

    Money plus(Money other) { new Money(amount + other.amount) }

    Money minus(Money other) { new Money(amount - other.amount) }

    Money multiply(BigDecimal factor) { new Money(amount * factor) }

    @Override
    int compareTo(Money other) { amount <=> other.amount }

    @Override
    String toString() { amount.toPlainString() }
}

@CompileStatic
class Customer {
    String name
    Region region = Region.DOMESTIC
    int paymentDays = 30
    Set<String> tags = [] as Set<String>

    boolean isWholesale() {
        return 'wholesale' in tags
    }
}

@CompileStatic
class Line {
    final String product
    final int quantity
    final Money unitPrice

    Line(String product, int quantity, Money unitPrice) {
        if (quantity <= 0) {
            throw new IllegalArgumentException("a quantity of ${quantity} for ${product}")
        }
        this.product = product
        this.quantity = quantity
        this.unitPrice = unitPrice
    }

    Money getNet() { unitPrice * BigDecimal.valueOf(quantity) }
}

interface Discount {
    Money on(Customer customer, List<Line> lines)
}

@CompileStatic
class VolumeDiscount implements Discount {
    int threshold = 100
    BigDecimal rate = 0.05G

    @Override
    Money on(Customer customer, List<Line> lines) {
        Money saved = Money.ZERO
        for (Line line : lines) {
            if (line.quantity >= threshold || customer.wholesale) {
                saved = saved + line.net * rate
            }
        }
        return saved
    }
}

@CompileStatic
class Invoice {
    final int number
    final Customer customer
    final LocalDate issued
    final List<Line> lines = []
    final List<Discount> discounts = []
    Money paid = Money.ZERO

    Invoice(int number, Customer customer, LocalDate issued) {
        this.number = number
        this.customer = customer
        this.issued = issued
    }

    Invoice add(String product, int quantity, BigDecimal price) {
        lines << new Line(product, quantity, new Money(price))
        return this
    }

    Money getNet() {
        Money sum = Money.ZERO
        lines.each { Line line -> sum = sum + line.net }
        discounts.each { Discount discount -> sum = sum - discount.on(customer, lines) }
        return sum
    }

    Money getGross() { net + net * customer.region.taxRate }

    Money getOpen() { gross - paid }

    LocalDate getDue() { issued.plusDays(customer.paymentDays) }
}

@CompileStatic
class Bucket<K extends Comparable<K>, V> {
    final K key
    final List<V> members = []

    Bucket(K key) {
        this.key = key
    }

    String summary(Closure<String> show) {
        return "${key}: ${members.collect(show).join(', ')}"
    }
}

@CompileStatic
class Ledger {
    private final Map<Integer, Invoice> invoices = new TreeMap<>()
    private int next = 1000

    Invoice open(Customer customer, LocalDate day) {
        Invoice invoice = new Invoice(next++, customer, day)
        invoices[invoice.number] = invoice
        return invoice
    }

    Money pay(Customer customer, Money amount) {
        Money left = amount
        Iterator<Invoice> oldestFirst = invoices.values().iterator()
        while (left > Money.ZERO && oldestFirst.hasNext()) {
            Invoice invoice = oldestFirst.next()
            if (!invoice.customer.is(customer)) {
                continue
            }
            Money part = left < invoice.open ? left : invoice.open
            invoice.paid = invoice.paid + part
            left = left - part
        }
        return left
    }

    private static int ageClass(long days) {
        switch (days) {
            case { long it -> it <= 0 }:
                return 0
            case 1L..30L:
                return 30
            default:
                return 90
        }
    }

    List<Bucket<Integer, Invoice>> ageing(LocalDate today) {
        Map<Integer, Bucket<Integer, Invoice>> buckets = new TreeMap<>()
        invoices.values().findAll { Invoice it -> it.open > Money.ZERO }.each { Invoice invoice ->
            int age = ageClass(today.toEpochDay() - invoice.due.toEpochDay())
            if (!buckets.containsKey(age)) {
                Bucket<Integer, Invoice> fresh = new Bucket<>(Integer.valueOf(age))
                buckets.put(age, fresh)
            }
            buckets.get(age).members.add(invoice)
        }
        return buckets.values().toList()
    }

    static void main(String[] arguments) {
        Ledger ledger = new Ledger()
        Customer shop = new Customer(name: 'Corner shop', region: Region.NEIGHBOURING)
        Invoice first = ledger.open(shop, LocalDate.of(2024, 1, 5)).add('flour', 120, 0.89G).add('yeast', 10, 1.20G)
        first.discounts << new VolumeDiscount(rate: 0.1G)
        ledger.pay(shop, new Money(50.0G))
        for (Bucket<Integer, Invoice> bucket : ledger.ageing(LocalDate.of(2024, 3, 1))) {
            println bucket.summary { Invoice it -> "#${it.number} owes ${it.open}".toString() }
        }
    }
}
