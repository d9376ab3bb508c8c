//! Answers as people say them.

use niu24::twenty_four::*;

use crate::support::hand;

fn judged(text: &str, cards: &str) -> String {
    let judged = judge_answer(text, &hand(cards), Rules::default());
    judged.map_or_else(|it| it.to_string(), |it| it.value().unwrap().to_string())
}

#[test]
fn each_way_of_saying_it_is_right() {
    let right = [
        "九减三得六，六减二得四，四六二十四",
        "九减三得六六减二得四四六二十四",
        "六除以二得三，三九二十七，再减三得二十四",
        "九减三得六，六减二得四，就是四六二十四。",
        "9減3為6、6減2等於4、6乘4就是24",
        "先用9减去3得到6，再用6减2得4，最后把6乘4就得到24了",
        "6/2=3, x9=27, -3=24!",
        "6/2=3、×9=27、-3=24",
        "9 minus 3, times (6-2)",
        "9减3的结果是6，6减2的差是4，四六二十四",
        "6x4=24! 9-3=6, 6-2=4",
        "1. 9-3=6 2. 6-2=4 3. 6*4=24",
        "1. 9 - 3 = 6\n2. 6 - 2 = 4\n3. 6 * 4 = 24.",
        "1.9-3=6 2.6-2=4 3.6*4=24",
        "1) 9-3=6 2) 6-2=4 3) 6*4=24",
        "(1) 9-3=6 (2) 6-2=4 (3) 6*4=24",
        "1、9-3=6；2、6-2=4；3、6×4=24",
        "Step 1: 9-3=6 Step 2: 6-2=4 Step 3: 6*4=24",
        "第一步：9-3=6，第二步：6-2=4，第三步：6×4=24",
        "1. (9-3)*(6-2)",
        "6x4=24, 9-3=6, 6-2=4",
        "6x4=24, 9-3=6, 6-2=4, 4x6=24",
        "27-3=24, 3*9=27, 6/2=3",
        "6 times 4, where 6 is 9 minus 3 and 4 is 6 minus 2",
        "9 minus 3 to get 6, and 6 minus 2 is 4, so 6 times 4 gives me 24",
        "Nine minus three is six, six minus two is four, and four sixes are twenty-four!",
        "Divide 6 by 2 to get 3, multiply that by 9, then subtract 3 and you get 24.",
        "Subtract 3 from 9, which is 6. Subtract 2 from 6 to make 4. Multiply 6 and 4.",
        "[9-3=6.0] [6-2=4.0] [6.0*4.0=24.0]",
        "(9.0 - 3.0 = 6.00), (6 - 2 = 4), (6 * 4 = 24)",
        "答：(9-3)×(6-2)",
        "答案是 (9-3)×(6-2)=24",
        "Answer: (9-3)*(6-2)",
        "The answer is (9-3)*(6-2)",
        "24 -> 9-3=6 6-2=4 6*4=24",
        "24: (9-3)*(6-2)",
        "9-3 → 6, 6-2 → 4, 6×4 → 24",
        "9-3=6 => 6-2=4 => 6×4=24",
        "(9-3)*(6-2) -> 6*4 -> 24!",
    ];
    let wrong: Vec<_> =
        right.iter().map(|it| (it, judged(it, "2 3 6 9"))).filter(|it| it.1 != "24").collect();
    assert_eq!(wrong, []);
    for (text, cards) in [
        ("一加二的和乘以四加四的和", "1 2 4 4"),
        ("6乘7减3的差", "3 6 7"),
        ("一加二加三的和乘四", "1 2 3 4"),
        ("48除以2乘1的积", "1 2 48"),
        ("二四得八，四减一得三，三八廿四", "1 2 4 4"),
        ("take 1 from 4 to get 3, times 4 is 12, times 2 is 24", "1 2 4 4"),
        ("ace plus two is 3, 4 and 4 make 8, 3 lots of 8 is 24!", "1 2 4 4"),
        ("queen over two plus three times six", "2 3 6 12"),
        ("二三得六，四六二十四", "2 3 4"),
        ("三四一十二，再乘二", "2 3 4"),
        ("三四十二，十二乘二得二十四", "2 3 4"),
        ("add 1 and 2, add 3, multiply by 4", "1 2 3 4"),
        ("8/3 = 2 2/3, 3 - 2 2/3 = 1/3, 8 ÷ 1/3 = 24", "3 3 8 8"),
        ("8/3=2 2/3 3-2 2/3=1/3 8/(1/3)=24", "3 3 8 8"),
        ("8÷3=2⅔, 3-2 ⅔=⅓, 8÷⅓=24", "3 3 8 8"),
        ("八除以三得二又三分之二，三减三分之八得三分之一，八除以三分之一得二十四", "3 3 8 8"),
        ("8/3=2 2/3 → 3-8/3=1/3 → 8÷1/3=24", "3 3 8 8"),
        ("1-4=-3 → 2-10=-8 → -3*-8=24", "1 2 4 10"),
        ("4-2=2 2/3*18=12 12*2=24", "2 2 3 4 18"),
        ("1-4=-3, 2-10=-8, -3*-8=24", "1 2 4 10"),
    ] {
        assert_eq!(judged(text, cards), "24", "{text}");
    }
}

#[test]
fn the_first_false_step_is_named() {
    for (text, mistake) in [
        ("九减三得六，六减二得四，四六二十五", "4 × 6 is 24, not 25"),
        ("二三得七，六加九得十五", "2 × 3 is 6, not 7"),
        ("6/2=3, x9=28, -3=24", "3 × 9 is 27, not 28"),
        ("1. 9-3=5 2. 6-2=3 3. 6*4=24", "9 − 3 is 6, not 5"),
        ("6x4=24, 9-3=6, 6-2=5", "6 − 2 is 4, not 5"),
        ("6x4=25, 9-3=6, 6-2=4", "6 × 4 is 24, not 25"),
        ("6x4=25, 9-3=6, 6-2=4, 6x4=24", "4 is not in the hand"),
        ("24 -> 9-3=6 6*6=36", "[2] are left out"),
        ("9 minus 3 to get 7, and 6 minus 2 is 4", "9 − 3 is 6, not 7"),
        ("[9-3=6.1] [6-2=4.0]", "9 − 3 is 6, not 6.1"),
        ("9/2 = 4 1/3", "9 ÷ 2 is 9/2, not 4 1/3"),
        ("2/3 ≈ 0.67", "each step must be exact"),
        ("二除以三约等于0.67", "each step must be exact"),
        ("(9-3)(6-2)次方", "there is a mistake at position 11"),
        ("9 minus 3 bananas", "the word bananas is not understood"),
        ("9减3，double it", "the word double is not understood"),
    ] {
        assert_eq!(judged(text, "2 3 6 9"), mistake, "{text}");
    }
}
