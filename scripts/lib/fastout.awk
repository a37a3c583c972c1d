# Prints a source with each `#[fastout]` commented out. The function under it then begins with a
# buffer, and a `print!` and `println!` that write there. No line changes its number.
# An attribute that this does not find stays, and the compiler refuses it.

function redirect(name, writer) {
    return " #[allow(unused_macros)] macro_rules! " name " { ($($all:tt)*) => { " writer "!(_buffer, $($all)*) } }"
}

{ rest = rest "\n" $0 }

END {
    attribute = "#\\[(proconio::)?fastout\\]"
    comment = "//[^\n]*\n"
    between = "([ \t\r\n]|" comment "|#\\[[^]]*\\]|pub(\\([a-z]+\\))?)*"
    while (match(rest, "\n[^\n/\"]*" attribute between "fn([^{/\"]|" comment ")*[{]")) {
        head = substr(rest, 1, RSTART - 1)
        found = substr(rest, RSTART, RLENGTH)
        rest = substr(rest, RSTART + RLENGTH)
        match(found, attribute)
        path = substr(found, RSTART + 2, RLENGTH - 3)
        sub(attribute, "/* & */", found)
        done = done head found " let mut _buffer = " path "();" redirect("print", "write") redirect("println", "writeln")
    }
    print substr(done rest, 2)
}
