/// The `serve` and `bench relay` subcommands.
#include "cli/commands.h"
#include "lab/bench_relay.h"
#include "platform/jobs.h"
#include "platform/stop_signals.h"
#include "relay/relay.h"
#include "schema/json.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

namespace totality {
namespace {

void print_line(const std::string& line) {
    std::puts(line.c_str());
    std::fflush(stdout);
}

std::string event_line(const RelayEvent& event, bool as_json) {
    const std::string time = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
    Value::Table table{{"time", {time}}, {"event", {std::string{event.name}}}};
    std::string text = fmt::format("{} {}", time, event.name);
    for (const auto& [key, value] : event.details) {
        table.push_back({std::string{key}, {value}});
        text += fmt::format(value.find(' ') == std::string::npos ? fmt::runtime(" {}={}") : fmt::runtime(" {}=\"{}\""),
                            key, value);
    }
    return as_json ? to_json({table}) : text;
}

} // namespace

ExitCode run_serve(const Options& options) {
    if (std::error_code error; !options.site.empty() && !is_regular_file(options.site / "index.html", error))
        throw FileError{options.site.string(), "has no index.html. `tools/build web` makes the site"};
    catch_stop_signals();
    std::optional<WebServer> server;
    try {
        server.emplace(WebServerOptions{options.bind, options.port, options.site, options.proxy, relay_tick_interval});
    } catch (const std::invalid_argument& error) {
        throw BadCommand{error.what()};
    }
    const bool is_everywhere = options.bind == "0.0.0.0" || options.bind == "::";
    const std::string host = is_everywhere                                 ? local_network_address()
                             : options.bind.find(':') != std::string::npos ? "[" + options.bind + "]"
                                                                           : options.bind;
    const std::string url = fmt::format("ws://{}:{}", host, server->port());
    if (options.json) {
        print_line(fmt::format(R"({{"url": "{}"}})", url));
    } else {
        if (!options.site.empty()) print_line("http" + url.substr(2) + "/");
        print_line("The relay is at " + url);
    }
    JobQueue log{JobMode::threaded}; // writing blocks while text is selected in a Windows console
    Relay relay{server->connections(), {options.max_rooms, !options.site.empty(), [&](const RelayEvent& event) {
                                            log.post([line = event_line(event, options.json)] { print_line(line); });
                                        }}};
    server->run(relay, take_stop_request);
    return ExitCode::success;
}

ExitCode run_bench_relay(const Options& options) {
    constexpr float default_seconds = 20;
    print(bench_relay(*open_network(), options.room->relay, options.rooms, options.until.value_or(default_seconds)),
          options);
    return ExitCode::success;
}

} // namespace totality
