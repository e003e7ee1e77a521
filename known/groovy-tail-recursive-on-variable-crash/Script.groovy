@groovy.transform.TailRecursive x
C()
