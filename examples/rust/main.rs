//! Builds the row sums of relu(x @ x'), and prints the program. docs/other-languages.md says how
//! to generate ops.rs and compile this.
#[allow(dead_code)]
mod builder;
#[allow(dead_code)]
mod ops;

use builder::{Builder, Result};
use ops::ComparisonDirection;

fn main() -> Result<()> {
    let b = Builder::new();
    b.function("main", &["tensor<2x3xf32>"], |arguments| {
        let x = arguments[0];
        // An op that breaks a rule is refused, and leaves the builder as it was.
        if let Err(error) = b.transpose(x, &[0, 0]) {
            eprintln!("{error}");
        }
        let turned = b.transpose(x, &[1, 0])?;
        let product = b.dot_general(x, turned, &[], &[], &[1], &[0], &["f32"])?;
        let zero = b.constant("dense<0.0> : tensor<f32>")?;
        let zeros = b.broadcast_in_dim(zero, &[], &["tensor<2x2xf32>"])?;
        let positive = b.compare(product, zeros, ComparisonDirection::Gt)?;
        let relu = b.select(positive, product, zeros)?;
        let sum = b.region(&["tensor<f32>"; 2], |pair| b.add(pair[0], pair[1]))?;
        Ok(b.reduce(&[relu], &[zero], &[1], sum)?[0])
    })?;
    print!("{}", b.finish()?);
    Ok(())
}
