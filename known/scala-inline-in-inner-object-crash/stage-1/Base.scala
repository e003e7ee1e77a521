class Keeper[T](private var item: T) {
    object inner { inline def again: T = { item = item; item } }
}
