mod ui;

fn main() {
    ui::start();
}
