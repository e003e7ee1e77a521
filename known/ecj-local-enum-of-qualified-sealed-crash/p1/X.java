package a;
sealed interface X {}
