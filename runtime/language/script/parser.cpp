#include "language/lexer.h"
#include "language/limit.h"
#include "language/script/script.h"
#include "language/translation.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <unordered_map>

namespace sandtable::language::script {
namespace {

struct Sign {
    std::string_view text;
    Operation operation;
    /// How tightly it binds between two operands; 0 for one that stands before its operand.
    int power;
};

constexpr int assigning = 1;
constexpr int choosing = 2;
constexpr int comparing = 5;
constexpr int prefixing = 10;

// The longer ones come first.
constexpr auto signs = [] {
    using enum Operation;
    return std::to_array<Sign>({{":=", Create, assigning},
                                {"+=", AddTo, assigning},
                                {"-=", SubtractFrom, assigning},
                                {"*=", MultiplyBy, assigning},
                                {"/=", DivideBy, assigning},
                                {"||", Or, 3},
                                {"&&", And, 4},
                                {"==", Equal, comparing},
                                {"!=", Unequal, comparing},
                                {"<=", AtMost, comparing},
                                {">=", AtLeast, comparing},
                                {"..", Join, 8},
                                {"=", Assign, assigning},
                                {"?", JumpUnless, choosing},
                                {"<", Less, comparing},
                                {">", Greater, comparing},
                                {"|", BitOr, 6},
                                {"^", BitXor, 6},
                                {"&", BitAnd, 7},
                                {"+", Add, 8},
                                {"-", Subtract, 8},
                                {"*", Multiply, 9},
                                {"/", Divide, 9},
                                {"-", Negate, 0},
                                {"~", Complement, 0},
                                {"!", Not, 0}});
}();

bool isDecimalDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

bool continuesName(char byte)
{
    return isDecimalDigit(byte) || byte == '_' || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

class Parser
{
public:
    explicit Parser(std::string_view text) : m_text(text) { advance(0); }

    std::variant<Script, SyntaxError> run()
    {
        if (rest().empty())
            return SyntaxError{0, m_at, tr("this script is empty; expected a statement, such as count := 0")};
        while (!m_error && !rest().empty()) {
            if (!m_script.steps.empty())
                emit({Operation::Discard});
            expression(0);
            while (rest().starts_with(';'))
                advance(1);
        }
        if (m_error)
            return *m_error;
        return std::move(m_script);
    }

private:
    std::string_view rest() const { return m_text.substr(m_at); }
    char byteAt(std::size_t offset) const
    {
        return m_at + offset < m_text.size() ? m_text[m_at + offset] : '\0';
    }
    std::uint32_t here() const { return static_cast<std::uint32_t>(m_script.steps.size()); }

    /// Passes a token and the white space after it, and gives a step with the token's place.
    Step advance(std::size_t size, Operation operation = Operation::Discard)
    {
        const Step step{
            .operation = operation, .begin = m_at, .end = static_cast<std::uint32_t>(m_at + size)};
        m_at = static_cast<std::uint32_t>(
            std::min(m_text.find_first_not_of(" \t\r\n", step.end), m_text.size()));
        return step;
    }

    std::uint32_t emit(Step step)
    {
        m_script.steps.push_back(step);
        return here() - 1;
    }

    void fail(std::size_t size, std::string message)
    {
        if (!m_error)
            m_error = {m_at, static_cast<std::uint32_t>(std::min(m_at + size, m_text.size())),
                       std::move(message)};
    }

    void expected(std::string_view what)
    {
        std::size_t size = 1;
        while (!startsCharacter(byteAt(size)))
            ++size;
        fail(size, tr("{}expected {}", rest().empty() ? tr("the script ends here; ") : "", what));
    }

    void require(char byte, std::string_view what)
    {
        if (byteAt(0) == byte)
            advance(1);
        else
            expected(what);
    }

    const Sign* sign(bool between) const
    {
        const auto found = std::ranges::find_if(signs, [&](const Sign& candidate) {
            return (candidate.power > 0) == between && rest().starts_with(candidate.text);
        });
        return found == signs.end() || m_error ? nullptr : &*found;
    }

    void expression(int least)
    {
        if (m_depth == limits::nesting)
            return fail(1, tr("this is nested past the limit of {} levels", limits::nesting));
        ++m_depth;
        const std::uint32_t first = here();
        operand();
        for (const Sign* next; (next = sign(true)) && next->power >= least;) {
            if (next->power == assigning) {
                assignment(*next, first);
            } else if (next->power == choosing) {
                choice();
            } else if (next->power == comparing) {
                chain();
            } else {
                const Step step = advance(next->text.size(), next->operation);
                expression(next->power + 1);
                emit(step);
            }
        }
        --m_depth;
    }

    void assignment(const Sign& written, std::uint32_t first)
    {
        if (here() != first + 1 || m_script.steps.back().operation != Operation::Name)
            return fail(written.text.size(), tr("expected the name of one entry before {}{}", written.text,
                                                written.text == "=" ? tr(", or == to compare") : ""));
        Step target = m_script.steps.back();
        m_script.steps.pop_back();
        target.operation = written.operation;
        advance(written.text.size());
        expression(0);
        emit(target);
    }

    void choice()
    {
        const std::uint32_t test = emit(advance(1, Operation::JumpUnless));
        expression(0);
        require(':', tr(": and what to give otherwise"));
        const std::uint32_t jump = emit({Operation::Jump});
        m_script.steps[test].index = here();
        expression(choosing);
        m_script.steps[jump].index = here();
    }

    void chain()
    {
        std::vector<std::uint32_t> links;
        for (const Sign* next; (next = sign(true)) && next->power == comparing;) {
            const Step step = advance(next->text.size(), next->operation);
            expression(comparing + 1);
            links.push_back(emit(step));
        }
        links.pop_back();
        for (const std::uint32_t link : links)
            m_script.steps[link].index = here();
    }

    void operand()
    {
        if (const Sign* prefix = sign(false)) {
            const Step step = advance(1, prefix->operation);
            expression(prefixing);
            emit(step);
        } else if (byteAt(0) == '(') {
            advance(1);
            expression(0);
            require(')', ")");
        } else if (byteAt(0) == '\'') {
            quoted();
        } else if (isDecimalDigit(byteAt(0))) {
            number();
        } else if (continuesName(byteAt(0)) || byteAt(0) == '@') {
            name();
        } else {
            expected(byteAt(0) == '"' ? tr("'single quotes' round a text")
                                      : tr("a number, a 'text', a name or ("));
        }
    }

    void quoted()
    {
        const std::size_t close = rest().find('\'', 1);
        if (close == std::string_view::npos)
            return fail(rest().size(), tr("this text never ends; expected a closing '"));
        m_script.texts.push_back(rest().substr(1, close - 1));
        m_script.steps[emit(advance(close + 1, Operation::Text))].index =
            static_cast<std::uint32_t>(m_script.texts.size() - 1);
    }

    void number()
    {
        const bool isHex = rest().starts_with("0x") || rest().starts_with("0X");
        std::size_t size = 1;
        while (continuesName(byteAt(size)) || (byteAt(size) == '.' && byteAt(size + 1) != '.') ||
               (!isHex && (byteAt(size) == '+' || byteAt(size) == '-') && (byteAt(size - 1) | 0x20) == 'e'))
            ++size;
        const std::string_view word = rest().substr(0, size);
        const bool isWhole = isHex || std::ranges::all_of(word, isDecimalDigit);
        const std::size_t point = word.find('.');
        std::int64_t whole = 0;
        double real = 0;
        const auto [end, error] = isWhole ? std::from_chars(word.data() + (isHex ? 2 : 0), word.data() + size,
                                                            whole, isHex ? 16 : 10)
                                          : std::from_chars(word.data(), word.data() + size, real);
        if (error == std::errc::result_out_of_range)
            return fail(size, tr("this number is out of range"));
        if (error != std::errc() || end != word.data() + size ||
            (point != word.npos && !isDecimalDigit(byteAt(point + 1))))
            return fail(size, tr("expected a number such as 12, 0.5, 1e3 or 0xFF"));
        m_script.steps[emit(advance(size, isWhole ? Operation::Whole : Operation::Real))].number =
            isWhole ? static_cast<double>(whole) : real;
    }

    void name()
    {
        std::size_t size = 1;
        while (continuesName(byteAt(size)))
            ++size;
        const std::string_view word = rest().substr(0, size);
        Step step = advance(size, Operation::Name);
        if (word == "true" || word == "false") {
            step.operation = Operation::Real;
            step.number = word == "true";
        } else {
            const auto [known, isNew] = m_names.try_emplace(word, static_cast<std::uint32_t>(m_names.size()));
            if (isNew)
                m_script.names.push_back(word);
            step.index = known->second;
        }
        emit(step);
    }

    std::string_view m_text;
    std::uint32_t m_at = 0;
    std::uint32_t m_depth = 0;
    Script m_script;
    std::unordered_map<std::string_view, std::uint32_t> m_names;
    std::optional<SyntaxError> m_error;
};

} // namespace

std::string_view signOf(Operation operation)
{
    const auto found = std::ranges::find(signs, operation, &Sign::operation);
    return found == signs.end() ? "" : found->text;
}

std::variant<Script, SyntaxError> parse(std::string_view text)
{
    return Parser(text).run();
}

} // namespace sandtable::language::script
