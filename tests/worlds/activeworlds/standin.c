/* A stand-in for the Active Worlds SDK, with a world of its own inside and no network.
 *
 * The aw_ functions have the SDK's C interface and its documented limits. The sim_ functions let a test be
 * the server and the people. A breach of the interface is refused and also noted in `sim.breach`.
 * The numbers here are written out from the SDK's documentation, not taken from the adapter.
 */
#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>

enum { BUILD = 134, TEXT = 256, ATTRIBUTES = 600, OBJECTS = 4000, AVATARS = 100, LINES = 5000, BOTS = 64 };
enum {
  LOGIN_NAME = 0, OWNER = 2, PASSWORD = 3, APPLICATION = 6, WORLD_NAME = 44, OBJECT_PATH = 48, CARETAKER = 57,
  CELL_LIMIT = 70, MAY_BUILD = 71, A_SESSION = 206, A_NAME = 207, A_CITIZEN = 218, C_SESSION = 222,
  C_MESSAGE = 223, CELL_X = 224, CELL_Z = 225, SEQUENCE = 226, ID = 230, NUMBER = 231, X = 232, Y = 233, Z = 234,
  YAW = 235, TILT = 236, ROLL = 237, MODEL = 238, DESCRIPTION = 239, ACTION = 240, OLD_NUMBER = 241, OLD_X = 242,
  OLD_Z = 243, O_OWNER = 244, O_SESSION = 245, TYPE = 248, COMPLETE = 250, C_TYPE = 251, REASON = 278,
  GLOBAL = 328, RED = 329, GREEN = 330, BLUE = 331, BOLD = 332, ITALICS = 333, CONSOLE = 334, REFERENCE = 454,
  CHANNEL = 532,
};
enum {
  AVATAR_ADD = 0, AVATAR_DELETE = 2, CELL_BEGIN = 3, CELL_OBJECT = 4, CELL_END = 5, CHAT = 6, OBJECT_ADD = 7,
  OBJECT_DELETE = 8, WORLD_DISCONNECT = 13, CLICK = 18,
  CALLBACK = 100, OBJECT_RESULT = CALLBACK + 3, QUERY = CALLBACK + 8,
};
enum { MESSAGES, WHISPERS, STATES, EDITS };

typedef struct { int id, number, owner, x, y, z, yaw; char model[TEXT], description[TEXT], action[TEXT]; } Object;
typedef struct { int session, citizen; char name[TEXT]; } Avatar;
typedef struct { int session, colour; char kind[8], text[TEXT]; } Line;

struct {
  /* What a test sets. */
  int cell_limit, object_bytes, caretaker, may_build, down, login_code, enter_code, add_code, adds_allowed,
      edits_per_second, lose_add, delete_first;
  /* What it reads. */
  int logins, bots, global, edits, cells_full, too_fast, objects, lines;
  char password[TEXT], object_path[TEXT], breach[TEXT];
  Object object[OBJECTS];
  Line line[LINES];
} sim = {11000, 42, .may_build = 1, .edits_per_second = 1000, .password = "sesame"};

typedef struct Message {
  struct Message *next;
  int what, code, numbers, texts, number[14][2], text_key[4];
  char text[4][TEXT];
} Message;

typedef struct {
  int alive, session, citizen, logged_in, entered, dropped, placed, updated, number[ATTRIBUTES];
  char text[ATTRIBUTES][TEXT];
  double sent[4][1000];
  int sent_count[4];
  Message *first, *last;
} Bot;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_t sdk_thread;
static Bot bots[BOTS], *bot;
static Avatar avatars[AVATARS];
static void (*events[CALLBACK])(void), (*callbacks[CALLBACK])(int);
static int started, waiting, created, last_id, last_number, last_session = 1000, last_sequence;
static struct { int x, z, sequence; } cells[OBJECTS];
static int cell_count;

static void unlock(int *unused) { (void)unused; pthread_mutex_unlock(&mutex); }
#define LOCKED __attribute__((cleanup(unlock))) int held = pthread_mutex_lock(&mutex)
#define EACH_BOT(b) for (Bot *b = bots; b < bots + created; b++) if (b->alive && b->entered && !b->dropped)
#define EACH_OBJECT(o) for (Object *o = sim.object; o < sim.object + sim.objects; o++)
#define API LOCKED; if (!usable()) return 445
#define IN_WORLD API; if (!bot->entered || bot->dropped) return 439

static int breach(int code, const char *what) { snprintf(sim.breach, TEXT, "%s", what); return code; }

static int usable(void) {
  if (!started) return breach(0, "a call before aw_init");
  if (!pthread_equal(sdk_thread, pthread_self())) return breach(0, "a call from a second thread");
  return bot && bot->alive ? 1 : breach(0, "a call with no instance");
}

static int floor_div(int a, int b) { return a / b - (a % b < 0); }
static int cell(int cm) { return floor_div(cm, 1000); }

static int too_fast(int kind, int limit) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  double now = time.tv_sec + time.tv_nsec / 1e9, *oldest = &bot->sent[kind][bot->sent_count[kind] % limit];
  if (bot->sent_count[kind] >= limit && now - *oldest < 1) return ++sim.too_fast;
  *oldest = now;
  bot->sent_count[kind]++;
  return 0;
}

/* Messages: events and callbacks on their way to a bot, with the attributes that they will overwrite. */

static Message *post(Bot *to, int what, int code) {
  Message *m = calloc(1, sizeof *m);
  m->what = what, m->code = code;
  *(to->first ? &to->last->next : &to->first) = m;
  return to->last = m;
}
static Message *number(Message *m, int key, int value) {
  m->number[m->numbers][0] = key, m->number[m->numbers++][1] = value;
  return m;
}
static Message *text(Message *m, int key, const char *value) {
  m->text_key[m->texts] = key;
  snprintf(m->text[m->texts++], TEXT, "%s", value);
  return m;
}
static Message *object(Message *m, const Object *o) {
  number(number(number(number(m, ID, o->id), NUMBER, o->number), O_OWNER, o->owner), YAW, o->yaw);
  number(number(number(number(number(m, X, o->x), Y, o->y), Z, o->z), TILT, 70), TYPE, 1);
  return text(text(text(m, MODEL, o->model), DESCRIPTION, o->description), ACTION, o->action);
}
static Message *avatar(Message *m, const Avatar *a) { return text(number(m, A_SESSION, a->session), A_NAME, a->name); }

static void introduce(Bot *b) {
  for (Avatar *a = avatars; a < avatars + AVATARS; a++)
    if (a->session) number(avatar(post(b, AVATAR_ADD, 0), a), A_CITIZEN, a->citizen);
}

static void drop(int reason) {
  EACH_BOT(b) {
    number(post(b, WORLD_DISCONNECT, 0), REASON, reason);
    b->dropped = reason, b->updated = 0;
  }
  sim.down = 1;
}

/* Life */

int aw_sdk_build(void) { return BUILD; }

int aw_init(int build) {
  if (started) return breach(454, "aw_init twice");
  if (build != BUILD) return 454;
  sdk_thread = pthread_self();
  started = 1;
  return 0;
}

int aw_event_set(int event, void (*handler)(void)) { events[event] = handler; return 0; }
int aw_callback_set(int callback, void (*handler)(int)) { callbacks[callback] = handler; return 0; }
void *aw_instance(void) { return bot; }
int aw_session(void) { return bot->session; }

int aw_instance_set(void *instance) {
  for (int n = 0; n < created; n++)
    if (instance == bots + n && bots[n].alive) return bot = instance, 0;
  return breach(445, "aw_instance_set with no such instance");
}

int aw_create(const char *host, int port, void **instance) {
  LOCKED;
  if (sim.down || strcmp(host, "127.0.0.1") || port != 6670 || created == BOTS) return 429;
  *instance = bot = &bots[created++];
  bot->alive = 1, sim.bots++;
  return 0;
}

int aw_destroy(void) { API; bot->alive = 0, bot = NULL, sim.bots--; return 0; }

int aw_login(void) {
  API;
  if (waiting) return breach(402, "a blocking call in a handler");
  if (bot->logged_in) return breach(59, "aw_login twice");
  sim.logins++;
  if (sim.login_code) return sim.login_code;
  if (strcmp(bot->text[PASSWORD], sim.password)) return 43;
  bot->logged_in = 1, bot->citizen = bot->number[OWNER], bot->session = ++last_session;
  return 0;
}

int aw_enter(const char *world) {
  API;
  if (!bot->logged_in) return breach(439, "aw_enter before aw_login");
  if (sim.enter_code) return sim.enter_code;
  if (strcmp(world, "Venice3d")) return 27;
  bot->entered = 1, sim.global = bot->number[GLOBAL] && sim.caretaker;
  bot->number[CARETAKER] = sim.caretaker, bot->number[MAY_BUILD] = sim.may_build;
  bot->number[CELL_LIMIT] = sim.cell_limit;
  strcpy(bot->text[OBJECT_PATH], sim.object_path);
  return 0;
}

int aw_state_change(void) {
  IN_WORLD;
  if (too_fast(STATES, 10)) return 401;
  if (!bot->placed++) introduce(bot);
  return 0;
}

int aw_wait(int milliseconds) {
  if (waiting) return breach(402, "aw_wait in a handler");
  if (milliseconds < 0 || milliseconds > 100) return breach(402, "a long aw_wait");
  if (!pthread_equal(sdk_thread, pthread_self())) return breach(445, "a call from a second thread");
  waiting = 1;
  nanosleep(&(struct timespec){0, milliseconds * 200000L}, NULL);
  for (Bot *b = bots; b < bots + created; b++)
    while (b->alive) {
      pthread_mutex_lock(&mutex);
      Message *m = b->first;
      if (m) b->first = m->next;
      pthread_mutex_unlock(&mutex);
      if (!m) break;
      bot = b;
      for (int n = 0; n < m->numbers; n++) b->number[m->number[n][0]] = m->number[n][1];
      for (int n = 0; n < m->texts; n++) strcpy(b->text[m->text_key[n]], m->text[n]);
      if (m->what >= CALLBACK) callbacks[m->what - CALLBACK](m->code);
      else if (events[m->what]) events[m->what]();
      free(m);
    }
  waiting = 0;
  return 0;
}

/* Attributes */

static int has_type(int key, char wanted) {
  static const int texts[] = {LOGIN_NAME, PASSWORD, APPLICATION, WORLD_NAME, OBJECT_PATH, A_NAME, C_MESSAGE,
                              MODEL, DESCRIPTION, ACTION, CONSOLE};
  static const int flags[] = {CARETAKER, MAY_BUILD, COMPLETE, GLOBAL, BOLD, ITALICS};
  char type = key >= 0 && key < ATTRIBUTES ? 'i' : '?';
  for (size_t n = 0; n < sizeof texts / sizeof *texts; n++) if (texts[n] == key) type = 's';
  for (size_t n = 0; n < sizeof flags / sizeof *flags; n++) if (flags[n] == key) type = 'b';
  return type == wanted ? 1 : breach(0, "an attribute of the wrong type");
}

int aw_int(int key) { return usable() && has_type(key, 'i') ? bot->number[key] : 0; }
int aw_bool(int key) { return usable() && has_type(key, 'b') ? bot->number[key] : 0; }
char *aw_string(int key) { return usable() && has_type(key, 's') ? bot->text[key] : NULL; }
int aw_int_set(int key, int value) { API; return has_type(key, 'i') ? (bot->number[key] = value, 0) : 449; }
int aw_bool_set(int key, int value) { API; return has_type(key, 'b') ? (bot->number[key] = value, 0) : 449; }

int aw_string_set(int key, const char *value) {
  API;
  if (!has_type(key, 's')) return 449;
  if (strlen(value) >= TEXT) return breach(450, "a string of over 255 bytes");
  strcpy(bot->text[key], value);
  return 0;
}

/* Chat */

static Avatar *avatar_of(int session) {
  for (Avatar *a = avatars; a < avatars + AVATARS; a++) if (a->session == session) return a;
  return NULL;
}

static int deliver(const char *kind, int rate, int session, int colour, const char *line) {
  if (strlen(line) >= TEXT) return breach(426, "a line of over 255 bytes");
  if (too_fast(rate, 100)) return 401;
  if (session && !avatar_of(session)) return 67;
  if (sim.lines == LINES) return 446;
  Line *kept = &sim.line[sim.lines];
  kept->session = session, kept->colour = colour;
  strcpy(kept->kind, kind), strcpy(kept->text, line);
  sim.lines++;
  return 0;
}

int aw_say(const char *line) { IN_WORLD; return deliver("say", MESSAGES, 0, 0, line); }
int aw_whisper(int session, const char *line) { IN_WORLD; return session ? deliver("whisper", WHISPERS, session, 0, line) : 67; }

int aw_console_message(int session) {
  IN_WORLD;
  int colour = bot->number[RED] << 16 | bot->number[GREEN] << 8 | bot->number[BLUE];
  return sim.caretaker ? deliver("console", MESSAGES, session, colour, bot->text[CONSOLE]) : 32;
}

/* The wide calls keep text as UTF-8. */

static void use_utf8(void) {
  static locale_t utf8;
  if (!utf8) utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
  uselocale(utf8);
}
static const char *narrow(const wchar_t *wide) {
  static char made[4 * TEXT];
  use_utf8();
  return wcstombs(made, wide, sizeof made - 1) == (size_t)-1 ? "" : made;
}
wchar_t *aw_stringW(int key) {
  static wchar_t made[TEXT];
  use_utf8();
  return aw_string(key) && mbstowcs(made, aw_string(key), TEXT) != (size_t)-1 ? made : NULL;
}
int aw_string_setW(int key, const wchar_t *value) { return aw_string_set(key, narrow(value)); }
int aw_sayW(const wchar_t *line) { return aw_say(narrow(line)); }
int aw_whisperW(int session, const wchar_t *line) { return aw_whisper(session, narrow(line)); }
int aw_enterW(const wchar_t *world) { return aw_enter(narrow(world)); }

/* Objects */

static int cost(const Object *o) { return sim.object_bytes + strlen(o->model) + strlen(o->description) + strlen(o->action); }
static int is_in(const Object *o, int x, int z) { return cell(o->x) == x && cell(o->z) == z; }

static Object *object_of(int id) {
  EACH_OBJECT(o) if (o->id == id) return o;
  return NULL;
}

static void tell(int event, const Object *o, int session) {
  int n = 0;
  while (n < cell_count && !is_in(o, cells[n].x, cells[n].z)) n++;
  cell_count += n == cell_count;
  cells[n].x = cell(o->x), cells[n].z = cell(o->z), cells[n].sequence = ++last_sequence;
  EACH_BOT(b) if (b->updated) number(object(post(b, event, 0), o), O_SESSION, session);
}

/* Adds `new`, deletes `old`, or changes the one into the other. */
static int edit(Object *old, Object *new, int session) {
  Object before = old ? *old : (Object){0};
  if (new) {
    int load = cost(new);
    EACH_OBJECT(o) if (o != old && is_in(o, cell(new->x), cell(new->z))) load += cost(o);
    if (load > sim.cell_limit) return sim.cells_full++, 303;
    new->id = old ? old->id : ++last_id, new->number = ++last_number * 7919;
    *(old ? old : &sim.object[sim.objects++]) = *new;
  } else {
    *old = sim.object[--sim.objects];
  }
  if (old && sim.delete_first) tell(OBJECT_DELETE, &before, session);
  if (new) tell(OBJECT_ADD, new, session);
  if (old && !sim.delete_first) tell(OBJECT_DELETE, &before, session);
  return 0;
}

static Object drafted(void) {
  int *n = bot->number;
  Object o = {0, 0, bot->citizen, n[X], n[Y], n[Z], n[YAW], "", "", ""};
  if (n[TYPE] || n[TILT]) breach(0, "an object with the attributes that an event left behind");
  strcpy(o.model, bot->text[MODEL]), strcpy(o.description, bot->text[DESCRIPTION]), strcpy(o.action, bot->text[ACTION]);
  return o;
}

/* By its number and cell if a number is given, otherwise by its ID. */
static Object *named(int number, int x, int z) {
  EACH_OBJECT(o) if (number ? o->number == number && is_in(o, cell(x), cell(z)) : o->id == bot->number[ID]) return o;
  return NULL;
}

static int answer(int code, int id) {
  number(number(post(bot, OBJECT_RESULT, code), REFERENCE, bot->number[REFERENCE]), ID, id);
  return 0;
}

#define EDITING IN_WORLD; \
  if (!callbacks[OBJECT_RESULT - CALLBACK]) return breach(402, "a blocking object call"); \
  if (too_fast(EDITS, sim.edits_per_second)) return 401; \
  if (!sim.may_build) return answer(310, 0); \
  sim.edits++

int aw_object_add(void) {
  EDITING;
  Object new = drafted();
  if (sim.add_code && sim.adds_allowed-- <= 0) return answer(sim.add_code, 0);
  int code = edit(NULL, &new, bot->session);
  if (sim.lose_add && !--sim.lose_add) return drop(471), 0;
  return answer(code, new.id);
}

int aw_object_change(void) {
  EDITING;
  Object new = drafted(), *old = named(bot->number[OLD_NUMBER], bot->number[OLD_X], bot->number[OLD_Z]);
  if (!old) return answer(204, 0);
  if (bot->number[O_OWNER] != old->owner) return answer(203, 0);
  int code = edit(old, &new, bot->session);
  return answer(code, new.id);
}

int aw_object_delete(void) {
  EDITING;
  Object *old = named(bot->number[NUMBER], bot->number[X], bot->number[Z]);
  return answer(old ? edit(old, NULL, bot->session) : 101, 0);
}

/* Sends the oldest three cells that the caller lacks. An emptied cell is never mentioned. */
int aw_query(int sector_x, int sector_z, int known[3][3]) {
  IN_WORLD;
  int after = 0, sent = 0;
  for (; sent < 3; sent++) {
    int best = -1;
    for (int n = 0; n < cell_count; n++) {
      int x = floor_div(cells[n].x + 4, 8) - sector_x + 1, z = floor_div(cells[n].z + 4, 8) - sector_z + 1, used = 0;
      if (x < 0 || x > 2 || z < 0 || z > 2 || cells[n].sequence <= known[z][x] || cells[n].sequence <= after) continue;
      EACH_OBJECT(o) used |= is_in(o, cells[n].x, cells[n].z);
      if (used && (best < 0 || cells[n].sequence < cells[best].sequence)) best = n;
    }
    if (best < 0) break;
    after = cells[best].sequence;
    number(number(number(post(bot, CELL_BEGIN, 0), CELL_X, cells[best].x), CELL_Z, cells[best].z), SEQUENCE, after);
    EACH_OBJECT(o) if (is_in(o, cells[best].x, cells[best].z)) object(post(bot, CELL_OBJECT, 0), o);
    post(bot, CELL_END, 0);
  }
  number(post(bot, QUERY, 0), COMPLETE, bot->updated = sent < 3);
  return 0;
}

/* The server and the people */

void sim_lock(void) { pthread_mutex_lock(&mutex); }
void sim_unlock(void) { pthread_mutex_unlock(&mutex); }
void sim_drop(int reason) { LOCKED; drop(reason); }

/* As the SDK does after 30 seconds: no event says so, and an ejected bot stays out. */
void sim_reconnect(void) {
  LOCKED;
  sim.down = 0;
  for (Bot *b = bots; b < bots + created; b++)
    if (b->alive && b->dropped && b->dropped != 466 && b->dropped != 467) b->dropped = 0, introduce(b);
}

void sim_come(int session, const char *name, int citizen, int noticed) {
  LOCKED;
  Avatar *a = avatar_of(0);
  a->session = session, a->citizen = citizen, strcpy(a->name, name);
  EACH_BOT(b) if (b->placed && noticed) number(avatar(post(b, AVATAR_ADD, 0), a), A_CITIZEN, citizen);
}

void sim_go(int session, int noticed) {
  LOCKED;
  Avatar *a = avatar_of(session);
  EACH_BOT(b) if (b->placed && noticed) avatar(post(b, AVATAR_DELETE, 0), a);
  a->session = 0;
}

/* AW_AVATAR_SESSION is left as it was, as it is in the SDK. */
void sim_chat(int session, int type, int channel, const char *line) {
  LOCKED;
  EACH_BOT(b) {
    Message *m = number(number(number(post(b, CHAT, 0), C_SESSION, session), C_TYPE, type), CHANNEL, channel);
    text(text(m, A_NAME, avatar_of(session)->name), C_MESSAGE, line);
  }
}

void sim_click(int session, int id) {
  LOCKED;
  EACH_BOT(b) if (b->placed) object(avatar(post(b, CLICK, 0), avatar_of(session)), object_of(id));
}

int sim_build(Object *new) { LOCKED; return edit(NULL, new, 1); }
void sim_demolish(int id) { LOCKED; edit(object_of(id), NULL, 1); }
