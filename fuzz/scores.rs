//! No expression may panic, hang or give NaN, and whatever is printed must be readable.

#![no_main]

use curveout::goldfish::{Engine, Growth, Notation, Number, Scale};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let [(_, mut engine), ..] = Engine::presets();
    engine.quantities[0].rules[0].formula = text.to_owned();
    engine.turns = 3;
    let _ = engine.play();

    let Ok(score) = text.parse::<Number>() else { return };
    assert!(score.tower().0.is_finite());
    let printed = score.to_string();
    assert!(printed.parse::<Number>().is_ok(), "{printed}");
    Scale::of([&score]).position(&score);
    for base in ["10", "2", "1.46"] {
        Notation::all(&score, base.parse().unwrap());
    }
    for growth in Growth::ALL {
        let _ = growth.after(&score, &score, &score);
    }
});
