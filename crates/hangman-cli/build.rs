//! Finds the data to embed. `data` is a link, so that `cargo package` takes real files along; a
//! checkout without links (Windows) has a text file there, and uses the workspace's folder.

fn main() {
    let package = std::env::var("CARGO_MANIFEST_DIR").expect("set by Cargo");
    let linked = std::path::Path::new("data").is_dir();
    let data = if linked { "data" } else { concat!("../../data/", env!("CARGO_PKG_NAME")) };
    println!("cargo::rustc-env=DATA_DIR={package}/{data}");
    println!("cargo::rerun-if-changed=build.rs");
}
