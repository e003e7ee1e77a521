int a = int::<@Object int>new;
