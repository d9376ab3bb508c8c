//! The words and signs that an answer may be spelled in.

/// These stand for words that have no sign. Typed letters are all in upper case by then.
pub const AND: char = 'a';
pub const BY: char = 'b';
pub const FROM: char = 'f';
/// 三分之八 is 8/3.
pub const PARTS_OF: char = 'p';
/// 二又三分之二 is 2 2/3.
pub const AND_A_FRACTION: char = 'y';
/// 一加二的和 is (1+2).
pub const RESULT_OF: char = 'r';
/// This leads into a step. It parts steps as a comma does, and may have a colon after it.
pub const LEAD: &str = "l";

/// Each plain text has these spellings, in upper case. The longest that fits is taken.
///
/// A stroke may write a fraction as well as a division, so `/` and `÷` stay apart.
#[rustfmt::skip]
pub const SPELLINGS: &[(&str, &[&str])] = &[
    ("+", &["➕", "加上", "加", "PLUS", "ADD"]),
    ("-", &["减去", "減去", "减掉", "減掉", "减", "減", "负", "負", "MINUS", "NEGATIVE", "SUBTRACT", "TAKE", "TAKE AWAY"]),
    ("*", &[
        "X", "×", "·", "⋅", "∙", "•", "∗", "✕", "✖", "乘以", "乘上", "乘于", "乘於", "乘",
        "TIMES", "MULTIPLY", "MULTIPLIED", "LOTS OF", r"\TIMES", r"\CDOT", r"\AST",
    ]),
    ("/", &["∕", "⁄", "、", "､", "OVER"]),
    ("÷", &[":", "∶", "➗", "除以", "除于", "除於", "DIVIDE", "DIVIDED", "SHARED", r"\DIV"]),
    ("^", &["**", "TO THE POWER", "TO THE POWER OF"]),
    ("^2", &["的平方", "SQUARED"]),
    ("^3", &["的立方", "CUBED"]),
    ("√", &["根号", "根號", "SQRT", r"\SQRT", "ROOT", "ROOT OF", "SQUARE ROOT OF"]),
    ("!", &["的阶乘", "的階乘", "FACTORIAL"]),
    ("=", &[
        "等于", "等於", "得到", "得出", "得", "是", "为", "為", "即", "即得", "变成", "變成", "剩", "剩下",
        "EQUAL", "EQUALS", "EQUAL TO", "EQUALS TO", "IS EQUAL TO", "IS", "ARE", "THAT'S", "THAT’S", "MAKE",
        "MAKES", "TO MAKE", "GET", "GETS", "TO GET", "GIVE", "GIVES", "GIVING", "TO GIVE", "LEAVES",
        "YIELDS", "RESULTS IN", "COMES TO",
    ]),
    ("≈", &["≒", "≅", "约", "約", "ABOUT", "ROUGHLY", r"\APPROX"]),
    ("→", &["->", "-->", "=>", "⇒", "⟶", "➡", "➔", "➜", r"\TO", r"\RIGHTARROW"]),
    ("[", &["【"]),
    ("]", &["】"]),
    ("{", &["「"]),
    ("}", &["」"]),
    (",", &[";", "。", "｡", r"\\", "的结果", "的結果"] ),
    (LEAD, &[
        "首先", "先算", "先", "再算", "再", "然后", "然後", "接着", "接著", "最后", "最後", "所以", "那么",
        "那麼", "于是", "於是", "因此", "因为", "因為", "其中", "而", "FIRST", "THEN", "NEXT", "NOW", "SO",
        "FINALLY", "LASTLY", "BECAUSE", "SINCE", "WHERE", "STEP", "步骤", "步驟", "第一步", "第二步",
        "第三步", "第四步", "第五步", "第六步", "第七步", "第八步", "第九步",
        "①", "②", "③", "④", "⑤", "⑥", "⑦", "⑧", "⑨",
        "答", "答案", "解", "解法", "解答", "算式", "方法", "ANSWER", "ANS", "SOLUTION",
    ]),
    ("a", &["AND"]),
    ("b", &["BY", "TO"]),
    ("f", &["FROM"]),
    ("p", &["分之"]),
    ("y", &["又"]),
    ("r", &["的和", "之和", "的差", "之差", "的积", "的積", "的商"]),
    ("A", &["ACE"]),
    ("J", &["JACK"]),
    ("Q", &["QUEEN"]),
    ("K", &["KING"]),
    ("二十", &["廿"]),
    (" 2p1", &["½"]),
    (" 3p1", &["⅓"]),
    (" 3p2", &["⅔"]),
    (" 4p1", &["¼"]),
    (" 4p3", &["¾"]),
    // These add nothing to the arithmetic.
    (" ", &[
        "$", "`", r"\LEFT", r"\RIGHT", r"\BOXED", r"\QUAD", r"\,", r"\;", r"\!", r"\ ",
        "用", "把", "将", "將", "就", "可以", "可", "了", "我", "觉得", "覺得",
        "I ", "DID ", "THINK ", "WE ", "YOU ", "ME ", "US ", "IT ", "THE ", "THAT ", "THIS ", "WHICH ",
    ]),
];

pub const SMALL_NUMBERS: [&str; 20] = [
    "ZERO",
    "ONE",
    "TWO",
    "THREE",
    "FOUR",
    "FIVE",
    "SIX",
    "SEVEN",
    "EIGHT",
    "NINE",
    "TEN",
    "ELEVEN",
    "TWELVE",
    "THIRTEEN",
    "FOURTEEN",
    "FIFTEEN",
    "SIXTEEN",
    "SEVENTEEN",
    "EIGHTEEN",
    "NINETEEN",
];
pub const TENS_FROM_TWENTY: [&str; 8] =
    ["TWENTY", "THIRTY", "FORTY", "FIFTY", "SIXTY", "SEVENTY", "EIGHTY", "NINETY"];
