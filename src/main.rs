fn main() {
    knavesack::start();
}
