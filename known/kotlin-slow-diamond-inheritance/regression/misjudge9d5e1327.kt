// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc takes far more than linear time over valid code with diamond-inheritance

interface I0<T> { fun get(): T; fun copy(): Any }
interface L1<T> : I0<T>
interface R1<T> : I0<T>
interface I1<T> : L1<T>, R1<T>
interface L2<T> : I1<T>
interface R2<T> : I1<T>
interface I2<T> : L2<T>, R2<T>
interface L3<T> : I2<T>
interface R3<T> : I2<T>
interface I3<T> : L3<T>, R3<T>
interface L4<T> : I3<T>
interface R4<T> : I3<T>
interface I4<T> : L4<T>, R4<T>
interface L5<T> : I4<T>
interface R5<T> : I4<T>
interface I5<T> : L5<T>, R5<T>
interface L6<T> : I5<T>
interface R6<T> : I5<T>
interface I6<T> : L6<T>, R6<T>
interface L7<T> : I6<T>
interface R7<T> : I6<T>
interface I7<T> : L7<T>, R7<T>
interface L8<T> : I7<T>
interface R8<T> : I7<T>
interface I8<T> : L8<T>, R8<T>
interface L9<T> : I8<T>
interface R9<T> : I8<T>
interface I9<T> : L9<T>, R9<T>
interface L10<T> : I9<T>
interface R10<T> : I9<T>
interface I10<T> : L10<T>, R10<T>
interface L11<T> : I10<T>
interface R11<T> : I10<T>
interface I11<T> : L11<T>, R11<T>
interface L12<T> : I11<T>
interface R12<T> : I11<T>
interface I12<T> : L12<T>, R12<T>
interface L13<T> : I12<T>
interface R13<T> : I12<T>
interface I13<T> : L13<T>, R13<T>
interface L14<T> : I13<T>
interface R14<T> : I13<T>
interface I14<T> : L14<T>, R14<T>
interface L15<T> : I14<T>
interface R15<T> : I14<T>
interface I15<T> : L15<T>, R15<T>
interface L16<T> : I15<T>
interface R16<T> : I15<T>
interface I16<T> : L16<T>, R16<T>
interface L17<T> : I16<T>
interface R17<T> : I16<T>
interface I17<T> : L17<T>, R17<T>
interface L18<T> : I17<T>
interface R18<T> : I17<T>
interface I18<T> : L18<T>, R18<T>
