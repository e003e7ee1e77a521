package groovy.transform.stc

import org.junit.jupiter.api.Test

final class Misjudge9d5e1327STCTest extends StaticTypeCheckingTestCase {

    // groovyc takes far more than linear time over valid code with diamond-inheritance
    @Test
    void testCompiles() {
        assertScript '''
            @groovy.transform.CompileStatic
            class Main {
                interface I0<T> { T get(); Object copy(); }
                interface L1<T> extends I0<T> {}
                interface R1<T> extends I0<T> {}
                interface I1<T> extends L1<T>, R1<T> {}
                interface L2<T> extends I1<T> {}
                interface R2<T> extends I1<T> {}
                interface I2<T> extends L2<T>, R2<T> {}
                interface L3<T> extends I2<T> {}
                interface R3<T> extends I2<T> {}
                interface I3<T> extends L3<T>, R3<T> {}
                interface L4<T> extends I3<T> {}
                interface R4<T> extends I3<T> {}
                interface I4<T> extends L4<T>, R4<T> {}
                interface L5<T> extends I4<T> {}
                interface R5<T> extends I4<T> {}
                interface I5<T> extends L5<T>, R5<T> {}
                interface L6<T> extends I5<T> {}
                interface R6<T> extends I5<T> {}
                interface I6<T> extends L6<T>, R6<T> {}
                interface L7<T> extends I6<T> {}
                interface R7<T> extends I6<T> {}
                interface I7<T> extends L7<T>, R7<T> {}
                interface L8<T> extends I7<T> {}
                interface R8<T> extends I7<T> {}
                interface I8<T> extends L8<T>, R8<T> {}
                interface L9<T> extends I8<T> {}
                interface R9<T> extends I8<T> {}
                interface I9<T> extends L9<T>, R9<T> {}
                interface L10<T> extends I9<T> {}
                interface R10<T> extends I9<T> {}
                interface I10<T> extends L10<T>, R10<T> {}
                interface L11<T> extends I10<T> {}
                interface R11<T> extends I10<T> {}
                interface I11<T> extends L11<T>, R11<T> {}
                interface L12<T> extends I11<T> {}
                interface R12<T> extends I11<T> {}
                interface I12<T> extends L12<T>, R12<T> {}
                interface L13<T> extends I12<T> {}
                interface R13<T> extends I12<T> {}
                interface I13<T> extends L13<T>, R13<T> {}
                interface L14<T> extends I13<T> {}
                interface R14<T> extends I13<T> {}
                interface I14<T> extends L14<T>, R14<T> {}
            }

            assert true // a script needs a statement to run
        '''
    }
}
