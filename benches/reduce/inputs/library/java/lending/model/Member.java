package lending.model;

import lending.service.Tier;

public final class Member {
    private final long number;
    private final Tier tier;
    private String email;
    private int owedCents;

    public Member(long number, Tier tier) {
        this.number = number;
        this.tier = tier;
    }

    public long number() {
        return number;
    }

    public Tier getTier() {
        return tier;
    }

    public String getEmail() {
        return email;
    }

    public void setEmail(String email) {
        if (email != null && !email.contains("@")) {
            throw new IllegalArgumentException("not an address: " + email);
        }
        this.email = email;
    }

    public int getOwedCents() {
        return owedCents;
    }

    public void charge(int cents) {
        owedCents = Math.addExact(owedCents, cents);
    }
}
