import { html } from "lit-html";
import { way } from "./gears.js";
import { TOWARDS } from "./tiles.js";

const NAMES = { U: "위", D: "아래", L: "왼쪽", R: "오른쪽" };
const ALL_FOUR = "네 방향을 모두 시도";

/** @param {number} turn */
const should = (turn) => (turn ? `${way(turn)} 방향으로 돌아야` : "그대로 있어야");

/** @type {typeof import("../en/differences.js").differences} */
export const differences = {
  tiles: {
    line({ step, move, line, quoted, onlyIn }) {
      const name = `${line}${"LR".includes(move) ? "행" : "열"}`;
      const only =
        onlyIn.length > 0 ? `${onlyIn.map((each) => TOWARDS[each]).join("·")} 밀 때만: ` : "";
      return {
        caption: html`${step}번째 이동에서 ${TOWARDS[move]} 밀 때 ${name}의 올바른 결과는 <em>${quoted[1]}</em>, 잘못된 결과는 ${quoted[2]}입니다.`,
        right: `${quoted[0] || name} → ${quoted[1]}`,
        faulty: `${only}${quoted[0] || name} → ${quoted[2]}`,
      };
    },
    shared: ({ step, move }) => ({
      caption: html`${step}번째 이동에서 ${TOWARDS[move]} 밀 때는 <em>앞 가지들이 이미 보드를 바꿔 놓은</em> 뒤입니다.`,
      right: "가지마다 새 복사본에서 시작",
      faulty: "앞 가지가 끝난 상태에서 시작",
    }),
    backup: ({ step, move }) => ({
      caption: html`${step}번째 이동에서 ${TOWARDS[move]} 밀기 전에 <em>더 깊은 호출이 덮어쓴 백업</em>으로 복원합니다.`,
      right: "호출마다 자기 보드로 복원",
      faulty: "더 깊은 호출이 저장한 보드로 복원",
    }),
    early: ({ step, move, right, faulty }) => ({
      caption: html`<em>${step}번째 이동에서 ${TOWARDS[move]}</em> 밀어야 하는데, 잘못된 프로그램은 이미 멈췄습니다.`,
      right: `${right.limit}번 이동하면 멈춤`,
      faulty: `${faulty.limit}번 이동하면 멈춤`,
    }),
    far: ({ step, faultyMove, right, faulty }) => ({
      caption: html`이동 횟수를 다 썼는데도 잘못된 프로그램은 ${TOWARDS[faultyMove]} 밀어 <em>${step}번째 이동</em>을 합니다.`,
      right: `${right.limit}번 이동하면 멈춤`,
      faulty: `${faulty.limit}번 이동하면 멈춤`,
    }),
    untried: ({ step, move }) => ({
      caption: html`${step}번째 이동에서 <em>${TOWARDS[move]}</em> 밀면 정답에 이르지만, 이 방향은 시도하지 않습니다.`,
      right: ALL_FOUR,
      faulty: `${TOWARDS[move]}는 밀지 않음`,
    }),
    repeat: ({ step, move }) => ({
      caption: html`${step}번째 이동에서 <em>또 ${TOWARDS[move]}</em> 밀면 정답에 이르지만, 같은 방향이라 건너뜁니다.`,
      right: ALL_FOUR,
      faulty: `${NAMES[move]} 다음에는 ${TOWARDS[move]} 밀지 않음`,
    }),
    quiet: ({ step, move }) => ({
      caption: html`${step}번째 이동에서 <em>${TOWARDS[move]}</em> 밀면 정답에 이르지만, 합쳐지는 블록이 없다고 건너뜁니다.`,
      right: ALL_FOUR,
      faulty: "합쳐지는 블록이 없는 이동은 버림",
    }),
    choice: ({ step, move, faultyMove, merges }) => ({
      caption:
        merges[faultyMove] > merges[move]
          ? html`${step}번째 이동에서 ${TOWARDS[faultyMove]} 밀면 더 많이 합쳐지지만, <em>${TOWARDS[move]} 밀어야</em> 정답에 이릅니다.`
          : html`${step}번째 이동은 동점이라 순서대로 ${TOWARDS[faultyMove]} 밀지만, <em>${TOWARDS[move]} 밀어야</em> 정답에 이릅니다.`,
      right: ALL_FOUR,
      faulty: "가장 많이 합쳐지는 방향 하나만 시도",
    }),
    merges: ({ right, faulty }) => ({
      caption: html`<em>${right.answer}</em> 블록은 합쳐서 만든 것이 아니라 처음부터 있어서, 최댓값에 반영되지 않습니다.`,
      right: "보드 전체에서 최댓값을 읽음",
      faulty: faulty.answer ? "합쳐서 생긴 블록만 읽음" : "합쳐지는 블록이 없어 최댓값은 그대로 0",
    }),
    leaves: ({ faulty }) => ({
      caption: html`어디로 밀어도 그대로라 네 방향을 모두 건너뛰고, <em>깊이 ${faulty.limit}까지 가지 못합니다</em>.`,
      right: "처음 보드에서도 최댓값을 읽음",
      faulty: `${faulty.limit}번 이동한 뒤에만 읽어 최댓값은 그대로 0`,
    }),
    overwritten: ({ right, faulty }) => ({
      caption: html`앞 가지에서 <em>${right.answer}</em> 블록을 찾았지만, 마지막 리프가 덮어써서 출력이 ${faulty.answer}입니다.`,
      right: "둘 중 큰 값을 남김",
      faulty: "마지막 값만 남김",
    }),
  },

  gears: {
    teeth: ({ gear, compared, right }) => ({
      caption: html`표시한 톱니끼리 비교합니다. 맞닿은 톱니로 보면 <em>${gear}번은 ${should(right.turn)}</em> 합니다.`,
      right: "왼쪽 t[2], 오른쪽 t[6] 비교",
      faulty: `왼쪽 t[${compared[0]}], 오른쪽 t[${compared[1]}] 비교`,
    }),
    turned: ({ gear, driver, right }) => ({
      caption: html`${driver}번이 먼저 돌아서 엉뚱한 톱니를 비교합니다. <em>${gear}번은 ${should(right.turn)}</em> 합니다.`,
      right: `${driver}번을 돌리기 전에 비교`,
      faulty: `${driver}번을 돌린 뒤에 비교`,
    }),
    inverted: ({ gear, right, faulty }) => ({
      caption: html`표시한 두 극이 ${right.turn ? "다르므로" : "같으므로"} <em>${gear}번은 ${should(right.turn)}</em> 하는데, ${faulty.turn ? "돌아갑니다" : "돌지 않습니다"}.`,
      right: "극이 다르면 회전을 전달",
      faulty: "극이 같으면 회전을 전달",
    }),
    ignored: ({ gear, driver, right }) => ({
      caption: html`표시한 두 극이 다르므로 <em>${gear}번은 ${should(right.turn)}</em> 하는데, 회전이 전달되지 않습니다.`,
      right: `${driver}번에서 ${gear}번으로 회전을 전달`,
      faulty: `${driver}번에서 ${gear}번 쪽은 보지 않음`,
    }),
    passed: ({ gear, pair }) => ({
      caption: html`${pair[0]}번과 ${pair[1]}번의 극이 같아 회전이 끊기므로 <em>${gear}번은 그대로 있어야</em> 합니다.`,
      right: "극이 같은 곳에서 멈춤",
      faulty: `멈추지 않고 ${gear}번까지 돌림`,
    }),
    stale: ({ gear }) => ({
      caption: html`이번에는 <em>${gear}번이 그대로 있어야</em> 하는데, 앞 명령의 회전을 되풀이합니다.`,
      right: "명령마다 회전 방향을 초기화",
      faulty: `${gear}번에 앞 명령의 방향이 남음`,
    }),
    way: ({ command, gear, right, faulty }) => ({
      caption: html`${command[0] === gear ? "명령대로" : "옆 톱니바퀴와 반대로"} <em>${gear}번은 ${should(right.turn)}</em> 하는데, ${way(faulty.turn)} 방향으로 돕니다.`,
      right: `${gear}번이 ${way(right.turn)} 방향으로 회전`,
      faulty: `${gear}번이 ${way(faulty.turn)} 방향으로 회전`,
    }),
    unturned: ({ gear, right }) => ({
      caption: html`<em>${gear}번은 ${should(right.turn)}</em> 하는데, 톱니가 그대로입니다.`,
      right: "두 방향의 회전을 모두 적용",
      faulty: `${way(right.turn)} 방향 회전은 적용하지 않음`,
    }),
    copied: ({ gear, copied, copies, right, faulty }) => ({
      caption: html`${gear}번의 톱니 하나가 복제됩니다. 정답은 <em>${right.teeth}</em>, 잘못된 결과는 ${faulty.teeth}입니다.`,
      right: `t[${copied}] 톱니가 한 칸 이동`,
      faulty: `t[${copied}] 톱니가 ${copies}칸에 복사됨`,
    }),
    points: ({ gear, right, faulty }) => ({
      caption: html`톱니는 맞습니다. 12시 방향이 ${right.points ? "S" : "N"}극인 <em>${gear}번은 ${right.points}점</em>인데, ${faulty.points}점을 더합니다.`,
      right: right.sum,
      faulty: faulty.sum,
    }),
  },
};
