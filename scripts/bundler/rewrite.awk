# awk -v crates='NAME, ...' -v retry=1 -f tokens.awk -f rewrite.awk SOURCE
# Prints the source with the few changes that let the stand-in take the place of those crates.
# No line changes its number, and strings and comments stay as they are, but not the inside of `stringify!`.
# before[k] is new text before a token.
#
# Each module imports the crates by name, which hides the real ones. That does not compile if the
# source takes such a name itself, or passes a module to a macro. So a retry imports by a glob.

# Whether those two tokens are at `k`.
function is_at(k, first, second) { return token[k] == first && token[k + 1] == second }

function redirect(name, writer) {
    return "macro_rules! " name " { ($($all:tt)*) => {{ ::std::" writer "!(_fastout_buffer, $($all)*); }} } "
}

# Replaces the #[fastout] whose bracket is at `k`. Its function then begins with a buffer, and a
# `print!` and `println!` that write there, unless a macro may give those tokens another meaning.
function replace_fastout(k, path,    j, in_macro) {
    for (j = k + 1; j < partner[k]; j++) token[j] = ""
    token[k + 1] = "/* fastout */ allow(unused_macros)"
    while (j <= count && token[j] !~ /^[{};]$/) j = (partner[j] ? partner[j] : j) + 1
    in_macro = k < definition_end
    if (retry && k < unknown_end) in_macro = 1
    if (token[j] != "{" || in_macro) {
        unbuffered = 1
        return
    }
    j++
    while (is_at(j, "#", "!") && partner[j + 2]) j = partner[j + 2] + 1 # inner attributes come first
    before[j] = "let mut _fastout_buffer = " path "(); " redirect("print", "write") redirect("println", "writeln")
}

# The attribute between the brackets at `k`. A `forbid` becomes `deny`, which the stand-in can
# lift for its own lines.
function rewrite_attribute(k,    text, j) {
    for (j = k + 1; j < partner[k]; j++) {
        text = text token[j]
        if (is_at(j, "forbid", "(")) token[j] = "/* forbid */ deny"
    }
    sub(/^::/, "crate::", text)
    sub(/[(][)]$/, "", text)
    if (text ~ /^((crate::)?proconio::)?fastout$/) replace_fastout(k, text)
}

# A crate's name at `k`, unless it continues a path. Beside the real crate, a name from a glob is
# ambiguous at the start of an import or of a macro's path, so a retry says which one it means.
function rewrite_path(k,    starts_macro) {
    if (token[k - 1] == "::") {
        if (!is_in_path(k - 2)) token[k - 1] = " crate::"
    } else if (retry && k > group_end && token[k - 1] != "as") {
        starts_macro = token[k + 1] == "::" && token[k + 3] == "!"
        if (k < use_end || starts_macro)
            token[k] = (token[k + 1] ~ /^[;,}]$/ ? "crate::stand_in_crates::" : "self::") token[k]
    }
}

# Whether the token at `k` belongs to the path that a `::` after it continues.
function is_in_path(k) {
    if (token[k] ~ /^[$]?(crate|super|self)$/) return 1
    return token[k] != "use" && token[k] ~ /[A-Za-z0-9_]$/ && after[k] == ""
}

# Whether the braces at `k` surely hold a module. In a macro's arguments only a retry tries that.
function is_module(k,    j) {
    if (k > unknown_end) return 1
    for (j = k; retry && j < partner[k]; j++) if (token[j] ~ /^(fn|use|!)$/) return 1
}

# Notes where what starts at `k` ends:
#   definition_end  a macro's definition
#   unknown_end     a macro's arguments or pattern, whose meaning is unknown
#   use_end         a `use`
#   group_end       a list of names that continue a path
function note_start(k,    is_macro_input) {
    if (k > definition_end && token[k] == "macro_rules") definition_end = partner[k + 3]
    is_macro_input = token[k - 1] == "!" || is_at(partner[k] + 1, "=", ">")
    if (k > unknown_end && is_macro_input) unknown_end = partner[k]
    if (token[k] == "use") {
        use_end = k
        while (use_end <= count && token[use_end] != ";") use_end++
    }
    if (k > group_end && is_at(k - 1, "::", "{")) group_end = partner[k]
}

END {
    import = "#[allow(unused)] use crate::stand_in_crates::" (retry ? "*" : "{" crates "}") ";"
    for (k = 1; k <= count; k++) {
        note_start(k)
        after_hash = token[k - 1] == "#" || is_at(k - 2, "#", "!")
        if (token[k] == "[" && after_hash) rewrite_attribute(k)
        if (is_at(k, "use", "proconio") && token[k - 1] !~ /^(pub|[)])$/) may_import_fastout[k] = 1
        if (token[k] ~ /^(proconio|itertools)$/) rewrite_path(k)
        if (token[k] == "mod" && token[k + 2] == "{" && is_module(k + 2)) before[partner[k + 2]] = import " "
    }
    if (unbuffered) for (k in may_import_fastout) before[k] = before[k] "#[allow(unused_imports)] "
    for (k = 0; k <= count; k++) printf "%s%s%s", before[k], token[k], after[k]
    print "\n" import
}
