import groovy.transform.*
@NullCheck(includeGenerated = null) trait C {}
