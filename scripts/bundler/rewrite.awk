# awk -f tokens.awk -f rewrite.awk SOURCE
# Prints the source with the few changes that let the stand-in take the place of the crates.
# No line changes its number, and strings and comments stay as they are.

function redirect(name, writer) {
    return "#[allow(unused_macros)] macro_rules! " name \
        " { ($($all:tt)*) => {{ ::std::" writer "!(_fastout_buffer, $($all)*); }} } "
}

# Comments out the #[fastout] at `k`. Its function then begins with a buffer, and a `print!` and
# `println!` that write there.
function replace_fastout(k, path) {
    token[k] = "/* #"
    k = partner[k + 1]
    token[k] = "] */"
    while (k <= count && token[k] !~ /^[{};]$/) k = (partner[k] ? partner[k] : k) + 1
    for (k++; token[k] token[k + 1] == "#!" && partner[k + 2]; ) k = partner[k + 2] + 1 # inner attributes come first
    before[k] = "let mut _fastout_buffer = " path "(); " redirect("print", "write") redirect("println", "writeln")
}

# The attribute between the brackets at `k`. A `forbid` becomes `deny`, which the stand-in can
# lift for its own lines.
function rewrite_attribute(k,    text, j) {
    for (j = k + 1; j < partner[k]; j++) {
        text = text token[j]
        if (token[j] token[j + 1] == "forbid(") token[j] = "/* forbid */ deny"
    }
    sub(/^::/, "crate::", text)
    if (text ~ /^((crate::)?proconio::)?fastout$/) replace_fastout(k - 1, text)
}

END {
    for (k = 1; k <= count; k++) {
        if (token[k] == "[" && (token[k - 1] == "#" || token[k - 2] token[k - 1] == "#!")) rewrite_attribute(k)
        # ::proconio, unless it continues a path.
        continues = token[k - 1] ~ /^[$]?(crate|super|self)$/ || token[k - 1] after[k - 1] ~ /[A-Za-z0-9_]$/
        if (token[k] == "::" && token[k + 1] ~ /^(proconio|itertools)$/ && (!continues || token[k - 1] == "use"))
            token[k] = " crate::"
        # A glob import gives way to any name that the module has already.
        if (token[k] ~ /^(\357\273\277)?mod$/ && token[k + 2] == "{")
            before[partner[k + 2]] = "#[allow(unused)] use crate::stand_in_crates::*; "
    }
    for (k = 0; k <= count; k++) printf "%s%s%s", before[k], token[k], after[k]
}
