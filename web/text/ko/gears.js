import { html } from "lit-html";
import { both, number } from "../shared/format.js";
import { shell } from "./shell.js";

/** @param {number} turn */
export const way = (turn) => (turn > 0 ? "시계" : "반시계");

/** @type {typeof import("../en/gears.js").gears} */
export const gears = {
  name: shell.gears,
  title: "자석 톱니바퀴",
  statement: {
    rules: [
      "톱니바퀴 4개가 왼쪽부터 번호 순서로 놓여 있습니다. 톱니는 8개씩이고 각각 N극 또는 S극입니다. 3시 방향 톱니는 오른쪽 톱니바퀴의 9시 방향 톱니와 맞닿습니다.",
      "명령마다 톱니바퀴 하나를 한 칸 돌립니다. 명령은 주어진 순서대로 실행합니다.",
      "명령 직전에 맞닿은 극이 서로 달랐다면 옆 톱니바퀴는 반대 방향으로 한 칸 돕니다. 회전은 양옆으로 전해지다가 극이 같은 곳에서 멈춥니다.",
      "명령이 모두 끝났을 때 12시 방향이 S극이면 1번부터 차례로 1점, 2점, 4점, 8점을 얻고, N극이면 0점입니다. 점수의 합은 얼마일까요?",
    ],
    input:
      "첫 네 줄은 1~4번 톱니바퀴의 상태입니다. 톱니 8개를 12시 방향부터 시계 방향 순서로 공백 없이 적으며, N극은 0, S극은 1입니다. 다음 줄은 명령의 수 K입니다. 이어지는 K개의 줄에 톱니바퀴 번호와 방향이 주어집니다. 시계 방향은 1, 반시계 방향은 -1입니다.",
    output: "점수의 합을 출력합니다.",
    limits: "1 ≤ K ≤ 100.",
    judges: [
      "백준 14891번이 이 문제입니다.",
      "백준 15662번은 첫 줄이 톱니바퀴의 수 T입니다(1 ≤ T, K ≤ 1,000). 마지막에 12시 방향이 S극인 톱니바퀴의 수를 출력합니다.",
      "SWEA 4013번은 첫 줄이 테스트 케이스의 수입니다. 케이스마다 K, 톱니를 공백으로 구분한 톱니바퀴 4개, 명령 K개가 주어집니다(1 ≤ K ≤ 20). 1번 케이스부터 “#번호 점수” 꼴로 출력합니다.",
    ],
  },
  sampleWhy: (teeth, sum) => `톱니바퀴가 ${teeth} 상태로 끝나므로 ${sum}점입니다.`,

  size: "톱니바퀴 개수",
  count: (count) => `${number(count)}개`,
  scoredChoice: "4개, 점수의 합",
  countedChoice: (count) => `${number(count)}개, S극 개수`,
  clearCommands: "명령 지우기",
  examples: {
    threeCommands: "명령 세 개",
    allTurn: "넷이 모두 도는 경우",
    neverReached: "극이 달라도 돌지 않는 경우",
    compareFirst: "돌리기 전에 비교하기",
    twelve: "톱니바퀴 12개",
    thousand: "톱니바퀴 1,000개",
  },

  pole: (pole) => `${pole}극`,
  clock: (hour) => (hour % 1 ? `${Math.floor(hour)}시 반` : `${hour}시`),
  shortClock: (hour) => `${hour}시`,
  gear: (gear, poles) => `${gear}번 톱니바퀴: ${poles}`,
  tooth: (gear, time, pole) => `${pole}극, ${gear}번 톱니바퀴의 ${time} 방향`,
  teethOf: (gear) => `${gear}번 톱니바퀴의 톱니`,
  contacts: {
    differs: "극이 다릅니다",
    passes: "극이 달라 회전이 전해집니다",
    unreached: "극은 다르지만 회전이 여기까지 오지 않습니다",
    stops: "극이 같아 회전이 여기서 멈춥니다",
  },
  contactKey: { passes: "회전 전달", unreached: "도달 안 함", stops: "멈춤" },

  start: "처음",
  after: (done) => `명령 ${number(done)}개 실행 후`,
  clickToEdit: "톱니를 누르면 극이 바뀌고, 화살표를 누르면 명령이 추가됩니다",
  tapToEdit: "톱니바퀴를 골라 고칠 수 있습니다",
  rewindToEdit: "톱니바퀴를 누르면 처음으로 돌아갑니다",
  add: (gear, turn) => `명령 추가: ${gear}번 ${way(turn)} 방향`,
  addShort: (turn) => `${way(turn)} 방향 추가`,

  commands: "명령",
  commandsRemark: "골라서 고치거나 옮길 수 있습니다",
  noCommands: "아직 명령이 없습니다. 톱니바퀴를 돌려 추가해 보세요.",
  command: (gear, turn) => `${gear}번 ${way(turn)}`,
  editCommand: (index) => `${index}번째 명령 고치기`,
  gearNumber: "톱니바퀴 번호",
  reverse: "방향 바꾸기",
  moveEarlier: "앞으로 옮기기",
  moveLater: "뒤로 옮기기",
  deleteCommand: "명령 삭제",

  scoreTitle: "점수의 합",
  countTitle: "12시 방향 S극 개수",
  afterAll: (count) => `명령 ${number(count)}개를 마친 뒤`,
  result: "결과",
  resultRemark: "12시 방향이 S극이면 점수를 얻습니다",
  otherScores: "다른 점수 만들기",
  reachable: (count) => (count === 16 ? "16가지 모두 가능" : `16가지 중 ${count}가지 가능`),
  otherScoresRemark:
    "처음 상태에서 각 점수를 만드는 가장 짧은 명령 목록입니다. 하나를 고르면 지금의 명령 목록이 바뀝니다.",
  unreachable: "만들 수 없음",
  noCommandNeeded: "명령이 필요 없음",
  picture: "텍스트 그림",
  pictureRemark: "내 프로그램의 톱니바퀴도 이렇게 출력해서 비교해 보세요.",
  counter: (done, total) => html`명령 <b>${number(done)}</b> / ${number(total)}`,

  captions: {
    both,
    command: (index, gear, turn) =>
      html`${index === 1 ? "첫" : `${number(index)}번째`} 명령은 <em>${gear}번을 ${way(turn)} 방향으로</em> 돌립니다.`,
    added: (index, gear, turn) =>
      html`<em>${gear}번 ${way(turn)} 방향</em> 명령(${number(index)}번째)을 결과에 반영했습니다.`,
    alone: "맞닿은 극이 같아 혼자 돕니다.",
    withOne: (gear) => `맞닿은 극이 다른 ${gear}번은 반대로 돕니다.`,
    withMany: (first, last) => `${first}번부터 ${last}번까지 이웃끼리 반대로 돕니다.`,
    whichTurn: "어느 톱니바퀴가 함께 돌까요?",
    endHidden: "남은 명령이 없습니다. 답은 얼마일까요?",
    endScored: (sum, score, commands) =>
      html`명령 ${number(commands)}개를 마친 뒤의 점수는 <span class="unit">${sum} = <em>${score}</em>점입니다.</span>`,
    endCounted: (count, commands) =>
      html`명령 ${number(commands)}개를 마친 뒤 12시 방향이 S극인 톱니바퀴는 <em>${number(count)}개</em>입니다.`,
  },
};
