interface a {
    private def C
}
