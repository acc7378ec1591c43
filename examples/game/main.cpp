// Walks a character through an exported 2D level, or a camera through a 3D one.
//
//   tarn-sample-game LEVEL.tarn [SCREENSHOT.bmp]
//
// WASD or the arrows walk, and in 3D the mouse looks. L lights a lantern, F5 loads the level again and Esc
// quits. Given a screenshot's name, it saves its first frame there and ends.

#include <SDL.h>
#include <SDL_opengl.h>
#include <tarn/Runtime.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

using namespace tarn::runtime;
using glm::ivec2, glm::vec2, glm::vec3;

namespace {

constexpr ivec2 windowSize(1280, 720);
constexpr float metresASecond = 4;

template <class T>
T orQuit(Result<T> result) {
    if (!result) {
        std::fprintf(stderr, "%s\n", result.error().c_str());
        std::exit(1);
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

struct Game {
    Level level;
    Camera camera = level.defaultCamera(windowSize);
    std::vector<Id> players = level.named("player");
    std::optional<Walker> walker;
    Id lantern;

    bool isBlocked(vec3 place) const {
        const vec2 ground(place.x, place.z);
        const auto stops = [&](const Shape& shape) {
            return shape.owner != players.front() && shape.contains(ground);
        };
        return level.reflectivityAt(ground) > 0.5F ||
               std::ranges::any_of(level.collidersIn(ground, ground), stops);
    }

    /// With no object named "player", only the camera moves.
    vec3 walkIn2d(vec2 step) {
        if (players.empty()) {
            return camera.position += vec3(step.x, 0, step.y);
        }
        Transform player = level.object(players.front())->transform;
        for (const vec3 part :
             {vec3(step.x, 0, 0), vec3(0, 0, step.y)}) { // One at a time, to slide along walls.
            if (!isBlocked(player.position + part) || isBlocked(player.position)) {
                player.position += part;
                camera.position += part;
            }
        }
        player.scale.x = step.x == 0 ? player.scale.x : std::copysign(player.scale.x, step.x);
        level.place(players.front(), player);
        level.play(players.front(), step == vec2(0) ? "idle" : "walk");
        return player.position;
    }

    vec3 walkIn3d(vec2 step, float seconds) {
        ivec2 look;
        SDL_GetRelativeMouseState(&look.x, &look.y);
        camera.rotation -= 0.15F * vec3(look.y, look.x, 0);
        camera.rotation.x = std::clamp(camera.rotation.x, -89.0F, 89.0F);
        if (!walker && step != vec2(0)) {
            walker.emplace(level, camera.position);
        }
        const float yaw = glm::radians(camera.rotation.y);
        const vec2 right(std::cos(yaw), -std::sin(yaw));
        camera.position =
            walker ? walker->advance(level, step.x * right + step.y * vec2(-right.y, right.x), seconds)
                   : camera.position;
        return camera.position - vec3(0, 1.3F, 0);
    }

    void advance(float seconds) {
        const Uint8* keys = SDL_GetKeyboardState(nullptr);
        const auto held = [&](int letter, int arrow) { return keys[letter] || keys[arrow] ? 1 : 0; };
        const vec2 way(held(SDL_SCANCODE_D, SDL_SCANCODE_RIGHT) - held(SDL_SCANCODE_A, SDL_SCANCODE_LEFT),
                       held(SDL_SCANCODE_S, SDL_SCANCODE_DOWN) - held(SDL_SCANCODE_W, SDL_SCANCODE_UP));
        const vec2 step = way / std::max(glm::length(way), 1.0F) * metresASecond * seconds;
        const vec3 place = camera.perspective ? walkIn3d(step, seconds) : walkIn2d(step);
        level.place(lantern, {place + vec3(0, 1, 0)});
    }

    void reload(const char* file) {
        Result<Level> fresh = Level::load(file);
        if (!fresh) {
            std::fprintf(stderr, "%s\n", fresh.error().c_str());
            return;
        }
        const std::vector<Id> found = fresh->named("player");
        if (!found.empty() && !players.empty()) {
            fresh->place(found.front(), level.object(players.front())->transform);
        }
        *this = {std::move(*fresh), camera};
    }

    void toggleLantern() {
        if (!level.remove(lantern)) {
            lantern = orQuit(level.addLight({.color = {1, 0.75F, 0.4F}, .range = 6}, camera.position));
        }
    }
};

bool saveScreenshot(const char* file, ivec2 size) {
    SDL_Surface* picture = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 24, SDL_PIXELFORMAT_RGB24);
    for (int y = 0; y < size.y; ++y) {
        glReadPixels(0, size.y - 1 - y, size.x, 1, GL_RGB, GL_UNSIGNED_BYTE,
                     static_cast<Uint8*>(picture->pixels) + y * picture->pitch);
    }
    const bool saved = SDL_SaveBMP(picture, file) == 0;
    SDL_FreeSurface(picture);
    return saved;
}

/// False if SDL fails.
bool play(SDL_Window* window, const char* file, const char* screenshot) {
    Renderer renderer = orQuit(Renderer::create());
    Game game{orQuit(Level::load(file))};
    SDL_SetRelativeMouseMode(game.camera.perspective && !screenshot ? SDL_TRUE : SDL_FALSE);
    SDL_GL_SetSwapInterval(1);
    for (Frame frame;;) {
        const Uint64 began = SDL_GetTicks64();
        SDL_GL_GetDrawableSize(window, &frame.size.x, &frame.size.y);
        orQuit(renderer.draw(game.level, game.camera, frame));
        if (screenshot) {
            return saveScreenshot(screenshot, frame.size);
        }
        SDL_GL_SwapWindow(window);
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            const SDL_Keycode key =
                event.type == SDL_KEYDOWN && event.key.repeat == 0 ? event.key.keysym.sym : 0;
            if (event.type == SDL_QUIT || key == SDLK_ESCAPE) {
                return true;
            }
            if (key == SDLK_l) {
                game.toggleLantern();
            } else if (key == SDLK_F5) {
                game.reload(file);
            }
        }
        const float seconds = std::min(static_cast<float>(SDL_GetTicks64() - began) / 1000, 0.1F);
        game.advance(seconds);
        frame.seconds += seconds;
    }
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2 || argc > 3 || argv[1][0] == '-') {
        std::fputs("Usage: tarn-sample-game LEVEL.tarn [SCREENSHOT.bmp]\nWASD walks, L lights a lantern, F5 "
                   "reloads and Esc quits.\n",
                   stderr);
        return 2;
    }
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window* window = SDL_CreateWindow("Tarn sample game", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          windowSize.x, windowSize.y, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    const bool played = window && SDL_GL_CreateContext(window) && play(window, argv[1], argv[2]);
    if (!played) {
        std::fprintf(stderr, "%s\n", SDL_GetError());
    }
    SDL_Quit();
    return played ? 0 : 1;
}
